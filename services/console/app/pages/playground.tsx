import { useState } from "preact/hooks";
import { useLive } from "../live.ts";
import { Form } from "../parts/controls.tsx";
import { Alert, Heading } from "../parts/layout.tsx";
import { Transcript } from "../parts/transcript.tsx";
import { Why } from "../parts/why.tsx";
import { useAct, useSession } from "../session.ts";
import { useStored } from "../stored.ts";

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
const newConversation = () => `playground-${newId()}`;

export function PlaygroundPage() {
  const { client, apps } = useSession();
  const { run, busy, error } = useAct();
  const [speaker, setSpeaker] = useStored("speaker", { app: apps[0] ?? "", user: "demo", scopes: "", verified: true });
  const [conversation, setConversation] = useStored("conversation", newConversation());
  const [chosen, choose] = useState<string | undefined>(undefined);
  const [sending, setSending] = useState<{ id: string; text: string } | undefined>(undefined);
  const { app } = speaker;
  const turns = useLive(() => client.conversation(app, conversation), app, conversation).data?.turns ?? [];
  const selected = turns.find(({ id }) => id === chosen) ?? turns.at(-1);

  const send = ({ text = "" }, form: HTMLFormElement) =>
    run(async () => {
      const { user: id, verified, scopes } = speaker;
      const user = id ? { id, verified, scopes: scopes.match(/[^,\s]+/g) ?? [] } : undefined;
      // The same words after an error are the same event, so that sending them again cannot act twice.
      const message = error && sending?.text === text ? sending : { id: newId(), text };
      const event = { ...message, user, timezone: Intl.DateTimeFormat().resolvedOptions().timeZone };
      setSending(message);
      await client.say({ app, conversation, event });
      form.reset();
      choose(undefined);
      return undefined;
    });
  const speakAs = (change: Partial<typeof speaker>) => setSpeaker({ ...speaker, ...change });

  return (
    <>
      <Heading
        title="Playground"
        tools={
          <button type="button" onClick={() => setConversation(newConversation())}>
            New conversation
          </button>
        }
      >
        Chat as one of your users, and see why each reply came. Skills really run.
      </Heading>
      <div class="halves">
        <section class="card chat">
          <Transcript turns={turns} selected={selected?.id} select={choose}>
            {busy && <p class="bubble said">{sending?.text}</p>}
          </Transcript>
          <Alert error={error} />
          <Form class="composer" submit={send}>
            <input name="text" placeholder="Try “what can you do?”" aria-label="Message" autocomplete="off" required />
            <button type="submit" class="primary">
              Send
            </button>
          </Form>
          <div class="speaker">
            <label>
              App
              <select value={speaker.app} onChange={(event) => speakAs({ app: event.currentTarget.value })}>
                {apps.map((app) => (
                  <option key={app}>{app}</option>
                ))}
              </select>
            </label>
            <label>
              User
              <input
                value={speaker.user}
                placeholder="a guest"
                onInput={(event) => speakAs({ user: event.currentTarget.value })}
              />
            </label>
            <label>
              Scopes
              <input
                value={speaker.scopes}
                placeholder="none"
                onInput={(event) => speakAs({ scopes: event.currentTarget.value })}
              />
            </label>
            <label class="row">
              <input
                type="checkbox"
                checked={speaker.verified}
                onChange={(event) => speakAs({ verified: event.currentTarget.checked })}
              />
              Verified
            </label>
          </div>
        </section>
        {selected ? (
          <Why turn={selected} />
        ) : (
          <p class="card empty">Candidates, the source of each value, steps and timing appear here.</p>
        )}
      </div>
    </>
  );
}
