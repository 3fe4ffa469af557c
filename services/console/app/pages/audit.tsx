import { auditDetail } from "@skillbus/operations/format";
import { useLive } from "../live.ts";
import { stateName, When } from "../parts/labels.tsx";
import { Heading, Loaded, Table } from "../parts/layout.tsx";
import { link, type Query } from "../place.ts";
import { useSession } from "../session.ts";

const PAGE = 100;

export function AuditPage({ query: { before } }: { query: Query }) {
  const { client } = useSession();
  const live = useLive(() => client.audit({ before: Number(before), limit: PAGE }), before);
  return (
    <>
      <Heading title="Audit log">Every admin act, and every automatic rollback.</Heading>
      <Loaded live={live}>
        {({ entries }) => (
          <section class="card">
            <Table
              rows={entries}
              keyOf={({ id }) => id}
              empty="Nobody has changed anything yet."
              columns={[
                ["Time", ({ at }) => <When time={at} />, "muted"],
                ["Who", ({ actor }) => actor],
                [
                  "Act",
                  ({ act, detail }) => (
                    <span class={`badge ${detail.force || act === "roll_back" ? "warn" : "plain"}`}>
                      {stateName(act)}
                    </span>
                  ),
                ],
                ["Subject", ({ subject }) => <code>{subject}</code>],
                ["Detail", auditDetail, "wrapped muted wide-only"],
              ]}
            />
            {entries.length === PAGE && <a href={link("audit", { before: String(entries.at(-1)?.id) })}>Older →</a>}
          </section>
        )}
      </Loaded>
    </>
  );
}
