import type { CorrectionGroup, Phrase } from "@skillbus/operations/client";
import { groupTitle } from "@skillbus/operations/format";
import { useLive } from "../live.ts";
import { Form, Select } from "../parts/controls.tsx";
import { When } from "../parts/labels.tsx";
import { Alert, Card, Heading, Loaded, Table } from "../parts/layout.tsx";
import { link } from "../place.ts";
import { type Answer, useAct, useSession } from "../session.ts";

export function CorrectionsPage() {
  const { client } = useSession();
  const live = useLive(client.corrections);
  return (
    <>
      <Heading title="Corrections">
        What users put right. Routing learns a phrase only when you accept it and no regression case breaks.
      </Heading>
      <Loaded live={live}>
        {({ groups, accepted }) => (
          <>
            {groups.length === 0 && <p class="card empty">Nothing awaits review.</p>}
            {groups.map((group) => (
              <Group key={groupTitle(group)} group={group} />
            ))}
            <Accepted accepted={accepted} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Group({ group }: { group: CorrectionGroup }) {
  const { client, skills } = useSession();
  const { run, busy, error } = useAct();
  const review = ({ verdict, wanted, ...ticked }: Record<string, string | undefined>) =>
    run(async () => {
      const phrases = Object.keys(ticked);
      if (phrases.length === 0) throw new Error("Tick at least one phrase.");
      if (verdict === "dismiss") return `Dismissed ${(await client.dismiss(phrases)).dismissed}.`;
      const { accepted, cases } = await client.accept({ phrases, wanted });
      return `Accepted ${accepted}. None of ${cases} regression cases broke.`;
    });

  return (
    <Form submit={review}>
      <Card title={groupTitle(group)} tools={<small>{group.count === 1 ? "once" : `${group.count} times`}</small>}>
        <ul class="phrases">
          {group.phrases.map((phrase) => (
            <PhraseRow key={phrase.phrase} {...phrase} />
          ))}
        </ul>
        <Alert error={error} />
        <div class="row">
          {!group.wanted && (
            <Select name="wanted" label={group.chosen ? "Should reach no skill" : "Should reach…"} values={skills} />
          )}
          <button type="submit" name="verdict" value="accept" class="primary" disabled={busy}>
            {busy ? "Working…" : "Accept"}
          </button>
          <button type="submit" name="verdict" value="dismiss" disabled={busy}>
            Dismiss
          </button>
        </div>
      </Card>
    </Form>
  );
}

function PhraseRow({ phrase, message, count, lastAt, turn }: Phrase) {
  return (
    <li>
      <label class="row">
        <input type="checkbox" name={phrase} />
        {message}
      </label>
      <small>
        {count}× ·{" "}
        <a href={link(`turns/${turn}`)}>
          <When time={lastAt} />
        </a>
      </small>
    </li>
  );
}

function Accepted({ accepted }: Pick<Answer<"corrections">, "accepted">) {
  const { client } = useSession();
  const { run, error } = useAct();
  const exportAs = (format: string, label: string) => {
    async function save(): Promise<undefined> {
      const href = URL.createObjectURL(new Blob([await client.exportCorrections(format)]));
      Object.assign(document.createElement("a"), { href, download: `corrections.${format}` }).click();
      URL.revokeObjectURL(href);
    }
    return (
      <button type="button" disabled={accepted.length === 0} onClick={() => run(save)}>
        {label}
      </button>
    );
  };
  return (
    <Card title="Accepted" tools={[exportAs("yaml", "Export as tests"), exportAs("jsonl", "Export for fine-tuning")]}>
      <Alert error={error} />
      <Table
        rows={accepted}
        keyOf={({ phrase }) => phrase}
        empty="No phrase is accepted yet."
        columns={[
          ["Phrase", ({ message }) => message, "clipped"],
          ["Lesson", groupTitle, "muted wide-only"],
          ["By", ({ by }) => by, "muted wide-only"],
          ["When", ({ at }) => <When time={at} />, "muted wide-only"],
          [
            "Change",
            ({ phrase }) => (
              <button type="button" class="link" onClick={() => run(() => client.undo(phrase).then(() => "Undone."))}>
                Undo
              </button>
            ),
            "number",
          ],
        ]}
      />
    </Card>
  );
}
