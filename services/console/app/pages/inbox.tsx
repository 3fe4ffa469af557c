import type { Case, CaseAct } from "@skillbus/operations/client";
import { actResults, valueText } from "@skillbus/operations/format";
import { useLive } from "../live.ts";
import { Choices, Form } from "../parts/controls.tsx";
import { Badge, TraceLink, When } from "../parts/labels.tsx";
import { Alert, Card, Facts, Heading, Loaded } from "../parts/layout.tsx";
import { Transcript } from "../parts/transcript.tsx";
import { go, link, type Query } from "../place.ts";
import { useAct, useSession } from "../session.ts";

/** No case is opened automatically. If the open case changed during a click, the wrong one could be approved. */
export function InboxPage({ id, query: { show = "open" } }: { id: string | undefined; query: Query }) {
  const { client } = useSession();
  const live = useLive(() => client.cases({ closed: show === "closed" }), show);
  return (
    <>
      <Heading
        title="Inbox"
        tools={
          <Choices label="Cases" values={["open", "closed"]} chosen={show} choose={(show) => go("inbox", { show })} />
        }
      >
        Approvals, handoffs, unknown outcomes and dead letters.
      </Heading>
      <div class="inbox">
        <nav class="card cases" aria-label="Cases">
          <Loaded live={live}>
            {({ cases }) =>
              cases.length === 0 ? (
                <p class="empty">{show === "closed" ? "No case is closed." : "Nothing waits for a person."}</p>
              ) : (
                cases.map((one) => (
                  <a key={one.id} href={link(`inbox/${one.id}`, { show })} aria-current={one.id === id}>
                    <span class="row">
                      <Badge state={one.kind} />
                      <When time={one.createdAt} />
                    </span>
                    <strong>{one.reason}</strong>
                    <small>{[one.skill, one.user || "guest"].filter(Boolean).join(" · ")}</small>
                  </a>
                ))
              )
            }
          </Loaded>
        </nav>
        {id ? (
          <OpenCase key={id} id={id} />
        ) : (
          <p class="card empty">Choose a case to see its values and conversation.</p>
        )}
      </div>
    </>
  );
}

function OpenCase({ id }: { id: string }) {
  const { client } = useSession();
  const live = useLive(() => client.case(id), id);
  return (
    <div class="stack">
      <Loaded live={live}>
        {({ case: found, conversation }) => (
          <>
            <Card title={found.reason} tools={<Badge state={found.kind} />}>
              <Facts
                facts={[
                  ["User", `${found.user || "a guest"}, through ${found.app}`],
                  [
                    "Skill",
                    found.skill ? `${found.skill} ${found.version}${found.step && `, at step ${found.step}`}` : "none",
                  ],
                  ...Object.entries(found.params ?? {}).map(([name, value]): [string, string] => [
                    name,
                    valueText(value),
                  ]),
                  ["Trace", <TraceLink key="trace" id={found.traceId} />],
                ]}
              />
              {found.closedAt ? (
                <p class="alert info">
                  Closed by {found.closedBy} ({found.resolution}), <When time={found.closedAt} />.
                </p>
              ) : (
                <Acts found={found} />
              )}
            </Card>
            <Card title="Conversation">
              <Transcript turns={conversation} select={(turn) => go(`turns/${turn}`)} />
            </Card>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Acts({ found: { id, acts, skill } }: { found: Case }) {
  const { client } = useSession();
  const { run, busy, error } = useAct();
  const button = (value: `${CaseAct}${"" | " done" | " failed"}`, label: string, style?: string) =>
    acts.some((act) => value.startsWith(act)) && (
      <button type="submit" name="choice" value={value} class={style} disabled={busy}>
        {label}
      </button>
    );
  return (
    <Form
      class="stack"
      submit={({ choice = "", text, note, force }, form) =>
        run(async () => {
          const [act, outcome] = choice.split(" ") as [CaseAct, ("done" | "failed")?];
          await client.act(id, act, { text, note, outcome, force: force ? true : undefined });
          form.reset();
          return actResults[act];
        })
      }
    >
      <textarea
        name="text"
        rows={2}
        placeholder="A message for the user (optional)"
        aria-label="Message for the user"
      />
      <input name="note" placeholder="A note for the audit log (optional)" aria-label="Note" />
      <Alert error={error} />
      {error && acts.includes("replay") && (
        <label class="row">
          <input type="checkbox" name="force" /> I checked that nothing of this run remains
        </label>
      )}
      <div class="row">
        {/* Enter presses the first button, so that one must close nothing. */}
        {button("answer", "Send message")}
        {button("approve", "Approve", "primary")}
        {button("decline", "Decline", "danger")}
        {button("replay", "Replay")}
        {skill ? button("settle done", "Settle as done") : button("settle", "Settle", "primary")}
        {skill && button("settle failed", "Settle as failed")}
        {button("cancel", "Cancel", "danger")}
      </div>
    </Form>
  );
}
