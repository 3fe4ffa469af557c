import type { TurnDetail } from "@skillbus/operations/client";
import { duration, valueText } from "@skillbus/operations/format";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Badge, When } from "./labels.tsx";

interface TranscriptProps {
  turns: TurnDetail[];
  selected?: string | undefined;
  select(id: string): void;
  children?: ComponentChildren;
}

export function Transcript({ turns, selected, select, children }: TranscriptProps) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = list.current;
    const marked = box?.querySelector<HTMLElement>(".selected:not(:last-child)");
    box?.scrollTo(0, marked ? marked.offsetTop - box.clientHeight / 3 : box.scrollHeight);
  }, [selected, turns.at(-1)?.id, Boolean(children)]);

  return (
    <div class="transcript" role="log" aria-label="Conversation" ref={list}>
      {turns.map(({ id, event, reply, finishedAt, ms }) => (
        <article key={id} class={id === selected ? "selected" : undefined}>
          {event && <p class="bubble said">{event.text ?? <code>{valueText(event.invoke)}</code>}</p>}
          <p class="bubble">{reply.text}</p>
          <footer class="row">
            <Badge state={reply.status} />
            <When time={finishedAt} />
            {event && <span>{duration(ms)}</span>}
            <button type="button" class="link" onClick={() => select(id)}>
              Why?
            </button>
          </footer>
        </article>
      ))}
      {children}
    </div>
  );
}
