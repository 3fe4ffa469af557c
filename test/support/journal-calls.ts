import { fileURLToPath } from "node:url";

export const JOURNAL = fileURLToPath(new URL("./journal", import.meta.url));

export const invoke = (skill, params, user = "ann") => ({
  user: { id: user, verified: true },
  invoke: { skill, params },
});

/** The marks that `add_entry` has written for a user, in the order written. */
export async function entriesOf({ platform }, user) {
  const rows = await platform.owner.sql`select mark from journal.entries where user_id = ${user} order by position`;
  return rows.map(({ mark }) => mark);
}
