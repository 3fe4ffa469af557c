// One durable turn, on skillbus and on its peers, taken in turn within one run.
import { fileURLToPath } from "node:url";
import { measure, quantile, residentMegabytes } from "./measure.ts";
import { startPeer } from "./peers.ts";
import { customer, pendingOrder } from "./shop.ts";
import { startSkillbus } from "./skillbus.ts";

const IN_FLIGHT = 64;
const customers = 1024;
const PLAIN = fileURLToPath(new URL("./plain", import.meta.url));

const ours = (options) => () => startSkillbus({ customers, workers: { orders: 1 }, ...options });

export const contenders = {
  http: { label: "skillbus, HTTP", start: ours({}) },
  restate: { label: "Restate", peer: true, start: () => startPeer("restate", { customers }) },
  nats: { label: "skillbus, NATS", start: ours({ over: "nats" }) },
  dbos: { label: "DBOS", peer: true, start: () => startPeer("dbos", { customers }) },
  plain: {
    label: "skillbus, a plain skill, HTTP",
    skill: "move_delivery",
    table: "plain.notifications",
    start: ours({ workers: { [PLAIN]: 1 } }),
  },
  langgraph: { label: "LangGraph", peer: true, start: () => startPeer("langgraph", { customers }) },
  untraced: { label: "skillbus, HTTP, no trace export", start: ours({ traced: false }) },
};

let sent = 0;

/** Changes the address of one of the lane's own customers, and fails unless that was done. */
export function addressTurn({ send }, { skill = "update_order_address", among = customers } = {}) {
  return async (lane, n) => {
    const who = (lane + n * IN_FLIGHT) % among;
    const id = `e${sent++}`;
    const params = { order_id: pendingOrder(who), address: `${sent} Harbour Road, Leeds` };
    const reply = await send(`c${who}`, { id, user: customer(who), invoke: { skill, params } });
    if (reply.status !== "done") throw new Error(`A turn was not done: ${JSON.stringify(reply)}`);
  };
}

async function runOnce({ start, skill, table = "orders.notifications" }, seconds) {
  const running = await start();
  try {
    const turn = addressTurn(running, { skill });
    const warm = await measure({ inFlight: IN_FLIGHT, seconds: seconds * 1.5 }, turn);
    const loaded = await measure({ inFlight: IN_FLIGHT, seconds }, turn);
    const megabytes = running.pids.reduce((sum, pid) => sum + residentMegabytes(pid), 0);
    const alone = await measure({ inFlight: 1, seconds: seconds / 4 }, turn);
    const [turns, effects] = [warm.turns + loaded.turns + alone.turns, await running.count(table)];
    if (effects !== turns) throw new Error(`${turns} turns left ${effects} effects.`);
    return {
      "turns/s": loaded.perSecond,
      "median ms": loaded.median,
      "p99 ms": loaded.p99,
      "alone ms": alone.median,
      MB: megabytes,
    };
  } finally {
    await running.stop();
  }
}

/** A row for each contender: the median of its rounds. */
export async function durableTurn({ names, rounds, seconds }) {
  const runs = new Map(names.map((name) => [name, []]));
  for (let round = 1; round <= rounds; round++) {
    for (const name of names) {
      const result = await runOnce(contenders[name], seconds);
      console.error(`round ${round}: ${contenders[name].label}: ${result["turns/s"].toFixed(0)} turns/s`);
      runs.get(name).push(result);
    }
  }
  const median = (results, key) => [
    key,
    quantile(
      results.map((result) => result[key]),
      0.5,
    ),
  ];
  return Object.fromEntries(
    [...runs].map(([name, results]) => [
      contenders[name].label,
      Object.fromEntries(Object.keys(results[0]).map((key) => median(results, key))),
    ]),
  );
}
