import { useLive } from "../live.ts";
import { Badge, When } from "../parts/labels.tsx";
import { Card, Heading, Loaded } from "../parts/layout.tsx";
import { Transcript } from "../parts/transcript.tsx";
import { Why } from "../parts/why.tsx";
import { go, link } from "../place.ts";
import { useSession } from "../session.ts";

export function TurnPage({ id }: { id: string }) {
  const { client } = useSession();
  const live = useLive(() => client.turn(id), id);
  return (
    <Loaded live={live}>
      {({ turn, conversation }) => (
        <>
          <Heading
            title={
              <>
                Turn <Badge state={turn.status} />
              </>
            }
          >
            <When time={turn.finishedAt} /> · app {turn.app} ·{" "}
            {turn.user ? <a href={link("turns", { user: turn.user })}>{turn.user}</a> : "a guest"}
          </Heading>
          <div class="halves">
            <Card
              title="Conversation"
              tools={<a href={link("turns", { conversation: turn.conversation })}>{turn.conversation}</a>}
            >
              <Transcript turns={conversation} selected={id} select={(other) => go(`turns/${other}`)} />
            </Card>
            <Why turn={turn} />
          </div>
        </>
      )}
    </Loaded>
  );
}
