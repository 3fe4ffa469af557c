import type { TurnSummary } from "@skillbus/operations/client";
import { duration } from "@skillbus/operations/format";
import type { ReplyStatus } from "@skillbus/protocol";
import { useLive } from "../live.ts";
import { Form, Select } from "../parts/controls.tsx";
import { Badge, When } from "../parts/labels.tsx";
import { Heading, Loaded, Table } from "../parts/layout.tsx";
import { go, link, type Query } from "../place.ts";
import { useSession } from "../session.ts";

const statuses: ReplyStatus[] = [
  "done",
  "failed",
  "refused",
  "question",
  "confirm",
  "pending",
  "handoff",
  "chat",
  "notice",
];
const fields = {
  text: "Words in the message",
  error: "Error code",
  user: "User",
  conversation: "Conversation",
  trace: "Trace id",
};

export function TurnsPage({ query }: { query: Query }) {
  const { client, skills } = useSession();
  const live = useLive(() => client.turns(query), query);
  const { before, ...search } = query;
  return (
    <>
      <Heading title="Turns">Every message and reply, newest first. Personal data is masked in this list.</Heading>
      <Form key={link("turns", search)} class="filters" submit={(search) => go("turns", search)}>
        {Object.entries(fields).map(([name, label]) => (
          <input
            key={name}
            type="search"
            name={name}
            placeholder={label}
            aria-label={label}
            defaultValue={query[name]}
          />
        ))}
        <Select name="skill" label="Any skill" values={skills} chosen={query.skill} eager />
        <Select name="status" label="Any status" values={statuses} chosen={query.status} eager />
        <button type="submit" class="primary">
          Search
        </button>
      </Form>
      <Loaded live={live}>
        {({ turns, next }) => (
          <section class="card">
            <TurnTable turns={turns} empty={next ? "No match in this stretch of history." : "No turn matches."} />
            {(before || next) && (
              <nav class="row" aria-label="Pages of turns">
                {before && <a href={link("turns", search)}>← Newest</a>}
                {next && <a href={link("turns", { ...search, before: next })}>Older →</a>}
              </nav>
            )}
          </section>
        )}
      </Loaded>
    </>
  );
}

export function TurnTable({ turns, empty }: { turns: TurnSummary[]; empty: string }) {
  return (
    <Table
      rows={turns}
      keyOf={({ id }) => id}
      empty={empty}
      columns={[
        ["Time", ({ finishedAt }) => <When time={finishedAt} />, "muted wide-only"],
        ["Message", ({ id, message }) => <a href={link(`turns/${id}`)}>{message ?? <i>no message</i>}</a>, "clipped"],
        ["Skill", ({ skills }) => <code>{skills.join(", ")}</code>, "wide-only"],
        [
          "Status",
          ({ status, errors }) => (
            <>
              <Badge state={status} /> <small class="wide-only">{errors.join(", ")}</small>
            </>
          ),
        ],
        ["User", ({ user }) => user.slice(0, 24) || "guest", "muted wide-only"],
        ["Took", ({ ms }) => duration(ms), "number"],
      ]}
    />
  );
}
