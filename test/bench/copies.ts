// A worker bound by a 100 ms outside call, with one, two and four copies, beside a domain that should not notice.
import { pause } from "@skillbus/runtime";
import { JOURNAL } from "../support/journal-calls.ts";
import { startOutside } from "../support/outside.ts";
import { addressTurn } from "./durable-turn.ts";
import { measure } from "./measure.ts";
import { customer } from "./shop.ts";
import { startSkillbus } from "./skillbus.ts";

export async function copies({ seconds }) {
  const outside = await startOutside();
  outside.script = () => pause(100).then(() => 200);
  const running = await startSkillbus({
    customers: 1024,
    workers: { orders: 1, [JOURNAL]: 1 },
    env: { JOURNAL_URL: outside.url },
  });
  let sent = 0;
  async function ask(lane) {
    const event = {
      id: `p${sent++}`,
      user: customer(lane),
      invoke: { skill: "ask_printer", params: { mark: "page" } },
    };
    const { status } = await running.send(`printer${lane}`, event);
    if (status !== "done") throw new Error(`A turn ended as ${status}.`);
  }

  const rows = {};
  try {
    await measure({ inFlight: 64, seconds: seconds / 2 }, addressTurn(running));
    for (const [count, more] of [
      [1, 0],
      [2, 1],
      [4, 2],
    ]) {
      await running.system.startWorkers(JOURNAL, more);
      await measure({ inFlight: 96, seconds: seconds / 2 }, ask);
      const paced = (lane, n) => addressTurn(running)(lane, n).then(() => pause(50));
      const [bound, other] = await Promise.all([
        measure({ inFlight: 96, seconds }, ask),
        measure({ inFlight: 1, seconds }, paced),
      ]);
      rows[`${count} of the worker`] = { "turns/s": bound.perSecond, "other domain, median ms": other.median - 50 };
    }
    return rows;
  } finally {
    await running.stop();
    outside.stop();
  }
}
