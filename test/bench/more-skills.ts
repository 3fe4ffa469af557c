// What ten times the skills does to the time of a plain-text turn.
import { fileURLToPath } from "node:url";
import { measure } from "./measure.ts";
import { customer } from "./shop.ts";
import { startSkillbus } from "./skillbus.ts";

const OFFICE = fileURLToPath(new URL("./office", import.meta.url));
const requests = [
  (id) => `please look up the badge ${id}`,
  (id) => `I'd like to renew my locker ${id}`,
  (id) => `could you print out desk ${id} for me`,
  (id) => `archive the laptop ${id} thanks`,
];

export async function moreSkills({ seconds }) {
  const rows = {};
  for (const count of [20, 200]) {
    const running = await startSkillbus({
      customers: 1,
      workers: { [OFFICE]: 1 },
      env: { OFFICE_SKILLS: String(count), SKILLBUS_EMBEDDING_MODEL: process.env.SKILLBUS_EMBEDDING_MODEL ?? "" },
    });
    let sent = 0;
    async function turn() {
      const n = sent++;
      const text = requests[n % requests.length](`R${10_000 + n}`);
      const reply = await running.send(`c${n}`, { id: "e", user: customer(n), text });
      if (reply.status !== "done") throw new Error(`"${text}" ended as ${reply.status}: ${reply.text}`);
    }
    try {
      await measure({ inFlight: 64, seconds: seconds * 2 }, turn);
      const { perSecond } = await measure({ inFlight: 64, seconds }, turn);
      const { median } = await measure({ inFlight: 1, seconds: seconds / 4 }, turn);
      rows[`${count} skills`] = { "turns/s": perSecond, "alone ms": median };
    } finally {
      await running.stop();
    }
  }
  return rows;
}
