import { useState } from "preact/hooks";
import { useLive } from "../live.ts";
import { Form, Select } from "../parts/controls.tsx";
import { When } from "../parts/labels.tsx";
import { Alert, Card, Heading, Loaded, Table } from "../parts/layout.tsx";
import { useAct, useSession } from "../session.ts";

export function ManagePage() {
  return (
    <>
      <Heading title="Manage">Stored skill files, and a user's grants and data.</Heading>
      <Definitions />
      <div class="halves">
        <Revoke />
        <Erase />
      </div>
    </>
  );
}

function Definitions() {
  const { client } = useSession();
  const live = useLive(client.definitions);
  const { run, busy, error } = useAct();
  const [draft, setDraft] = useState("");
  const remove = (name: string) =>
    confirm(`Remove ${name}?`) && run(() => client.removeDefinition(name).then(() => `Removed ${name}.`));
  return (
    <Card title="Stored skill files">
      <Loaded live={live}>
        {({ definitions }) => (
          <Table
            rows={definitions}
            keyOf={({ name }) => name}
            empty="None yet. A stored skill may use the tools that its domain's worker already has."
            columns={[
              ["Skill", ({ name }) => name],
              ["Domain", ({ domain }) => domain, "muted wide-only"],
              ["Stored", ({ updatedAt }) => <When time={updatedAt} />, "muted wide-only"],
              [
                "Problem",
                ({ problem }) => (problem ? <p class="alert">{problem}</p> : "none reported"),
                "wrapped muted",
              ],
              [
                "Change",
                ({ name, yaml }) => (
                  <>
                    <button type="button" class="link" onClick={() => setDraft(yaml)}>
                      Edit
                    </button>{" "}
                    <button type="button" class="link" onClick={() => remove(name)}>
                      Remove
                    </button>
                  </>
                ),
                "number",
              ],
            ]}
          />
        )}
      </Loaded>
      <Form class="stack" submit={() => run(async () => `Stored ${(await client.storeDefinition(draft)).name}.`)}>
        <textarea
          class="code"
          rows={10}
          required
          spellcheck={false}
          aria-label="Skill file"
          placeholder={"skill:\n  name: verb_object\n  domain: orders\n  …"}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Alert error={error} />
        <div class="row">
          <button type="submit" class="primary" disabled={busy}>
            Store
          </button>
        </div>
      </Form>
    </Card>
  );
}

function Revoke() {
  const { client, skills } = useSession();
  const { run, busy, error } = useAct();
  return (
    <Card title="Revoke grants">
      <p class="muted">Stops the reminders and actions that a user has scheduled so far.</p>
      <Form
        class="filters"
        submit={({ user = "", skill }) =>
          run(() => client.revoke(user, skill).then(() => `Voided the grants of ${user}.`))
        }
      >
        <input name="user" placeholder="User id" aria-label="User whose grants to revoke" required />
        <Select name="skill" label="All grants" values={["notice", ...skills]} />
        <button type="submit" class="danger" disabled={busy}>
          Revoke
        </button>
      </Form>
      <Alert error={error} />
    </Card>
  );
}

function Erase() {
  const { client } = useSession();
  const { run, busy, error } = useAct();
  const erase = ({ user = "" }) =>
    confirm(`Erase every conversation of ${user}? This cannot be undone.`) &&
    run(async () => `Erased ${(await client.erase(user)).turns} turns of ${user}.`);
  return (
    <Card title="Erase conversations">
      <p class="muted">Erases what a user said and was told, in every app. Their orders and tasks stay.</p>
      <Form class="filters" submit={erase}>
        <input name="user" placeholder="User id" aria-label="User to erase" required />
        <button type="submit" class="danger" disabled={busy}>
          Erase
        </button>
      </Form>
      <Alert error={error} />
    </Card>
  );
}
