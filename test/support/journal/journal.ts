// A user's own domain, written the plain way, whose effects are easy to count.
import { sql } from "drizzle-orm";
import { defineDomain, defineSkill, defineTool, z } from "skillbus";

const parameters = z.object({ mark: z.string().max(200) });

const addEntry = defineSkill({
  name: "add_entry",
  effect: "write",
  description: "Add an entry to the user's journal.",
  triggers: ["write {mark} in my journal"],
  parameters,
  database: true,
  async run({ mark }, { db, user }) {
    await db.execute(sql`insert into journal.entries (user_id, mark) values (${user.id}, ${mark})`);
    return { mark };
  },
  reply: "Noted {mark}.",
});

const outside = (name, idempotent) =>
  defineTool({ name, idempotent, timeout: "2s", http: { method: "POST", url: `\${JOURNAL_URL}/${name}` } });

const sendCopy = defineSkill({
  name: "send_copy",
  effect: "write",
  description: "Reserve a courier, then mail a copy of a journal entry.",
  triggers: ["mail a copy of {mark}"],
  parameters,
  // Outages here are part of the test, so the skill must come back sooner than it would by default.
  breaker: { waitMs: 500 },
  steps: [
    { call_tool: "reserve", args: { mark: "$mark" }, undo: { call_tool: "release", args: { mark: "$mark" } } },
    { call_tool: "mail", args: { mark: "$mark" } },
  ],
  reply: "Mailed {mark}.",
});

const askPrinter = defineSkill({
  name: "ask_printer",
  effect: "read",
  description: "Ask the printer whether a journal entry is printed.",
  triggers: ["is {mark} printed yet"],
  parameters,
  concurrency: 8,
  steps: [{ call_tool: "printer", args: { mark: "$mark" } }],
  reply: "It is printed.",
});

export default defineDomain({
  name: "journal",
  migrations: new URL("./migrations", import.meta.url),
  skills: [addEntry, sendCopy, askPrinter],
  tools: [outside("reserve", true), outside("release", true), outside("mail", false), outside("printer", true)],
});
