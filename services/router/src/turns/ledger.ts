import type { Reply } from "@skillbus/protocol";
import { batched, isDatabaseOutage, pause } from "@skillbus/runtime";
import { addFollowups, openCases } from "@skillbus/store";
import { type Ending, type Finished, finishTurns } from "../inbox/finish.ts";
import type { Lease, Plan } from "../inbox/held-turn.ts";
import { recordPlans } from "../inbox/record.ts";
import type { Sequel } from "../later/sequel.ts";
import type { Router } from "../router.ts";
import type { Hold } from "./desk.ts";

/** A turn's two writes. Each shares a statement with whatever else is waiting, and outlasts a database outage. */
export function openLedger({ database: { sql } }: Router) {
  const options = { blamesOneItem: (error: unknown) => !isDatabaseOutage(error) };
  const record = batched((plans: (Lease & { plan: Plan })[]) => recordPlans(sql, plans), options);
  const finish = batched((endings: Ending[]) => finishTurns(sql, endings), options);

  const finishWithSequel = (ending: Ending, { followups, cases }: Sequel) =>
    sql.begin(async (tx) => {
      const [finished] = await finishTurns(tx, [ending]);
      if (!finished) return undefined;
      await addFollowups(tx, followups);
      await openCases(tx, cases);
      return finished;
    });

  return {
    record: ({ seq, version }: Lease, plan: Plan, hold: Hold) => persist(hold, () => record({ seq, version, plan })),

    /** Gives the reply as stored, or undefined when it is for another router to give. */
    finish: (ending: Ending, sequel: Sequel, hold: Hold) =>
      persist(hold, async (again): Promise<(Finished & { reply: Reply }) | undefined> => {
        const plain = sequel.followups.length + sequel.cases.length === 0;
        const finished = await (plain ? finish(ending) : finishWithSequel(ending, sequel));
        if (finished) return { ...finished, reply: ending.reply };
        if (!again) return undefined;
        // The commit whose answer was lost may have landed, and then nobody else will publish this reply.
        const [stored] = await sql<(Finished & { reply: Reply })[]>`
          select reply, sequence, true as more from skillbus.turns where id = ${ending.reply.id}`;
        return stored;
      }),
  };
}

export type Ledger = ReturnType<typeof openLedger>;

async function persist<T>(hold: Hold, write: (again: boolean) => Promise<T>): Promise<T> {
  for (let again = false; ; again = true) {
    try {
      return await write(again);
    } catch (error) {
      if (hold.aborted || !isDatabaseOutage(error)) throw error;
      await pause(250);
    }
  }
}
