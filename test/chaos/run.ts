import { setTimeout } from "node:timers/promises";
import { pause } from "@skillbus/runtime";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { residentMegabytes } from "../bench/measure.ts";
import { writeStore } from "../bench/shop.ts";
import { JOURNAL } from "../support/journal-calls.ts";
import { startOutside } from "../support/outside.ts";
import { startProcesses } from "../support/processes.ts";
import { startApp } from "./app.ts";
import { check, holdings } from "./check.ts";
import { startCutter } from "./cutter.ts";
import { errandsOf } from "./errands.ts";
import { faultsOf } from "./faults.ts";

const CUSTOMERS = 48;

function dice(seed) {
  const generator = xoroshiro128plus(seed);
  const between = (low, high) => uniformInt(generator, low, high);
  return { between, pick: (items) => items[between(0, items.length - 1)] };
}

/** Runs two routers and two copies of each worker through `faults` faults, going round the `kinds`, under load. */
export async function runChaos({ turns, faults, seed, kinds, onFault = () => {}, ...deployment }) {
  const outside = await startOutside();
  let cutter;
  const system = await startProcesses({
    routers: 2,
    workers: { tasks: 2, orders: 2, queries: 2, [JOURNAL]: 2 },
    store: writeStore(CUSTOMERS + 1),
    env: { JOURNAL_URL: outside.url },
    async databasePort(url) {
      cutter = await startCutter(url);
      return cutter.port;
    },
    ...deployment,
  });
  const app = await startApp(system);
  const { sql } = system.platform.owner;
  const services = [...system.routers, ...system.gateways, ...Object.values(system.workers).flat()];
  const probe = errandsOf(app, CUSTOMERS, dice(seed));
  const recoveries = [];
  let megabytes = 0;
  let ended = false;

  async function inject() {
    const all = faultsOf({ system, cutter, outside }, dice(seed));
    const names = kinds ?? Object.keys(all);
    for (let n = 0; n < faults; n++) {
      const fault = names[n % names.length];
      await all[fault]();
      const began = performance.now();
      // Back in service: each domain answers a new turn, and every turn caught in the fault has its reply.
      const caught = [...app.sent.values()].filter(({ heard }) => heard.length === 0).map(({ reply }) => reply);
      for (const errand of [probe.journal, probe.address, probe.task, probe.balance]) await errand();
      await Promise.race([Promise.all(caught), setTimeout(90_000, undefined, { ref: false })]);
      recoveries.push({ fault, ms: Math.round(performance.now() - began) });
      megabytes = Math.max(megabytes, ...services.map(({ pid }) => residentMegabytes(pid, { peak: true })));
      onFault({ ...recoveries.at(-1), faults: n + 1, turns: app.sent.size });
      // The load is spread over the faults, so none of them meets an idle system.
      while (app.sent.size < (turns * (n + 1)) / faults) await pause(20);
    }
  }

  async function shop(n) {
    const errands = errandsOf(app, n, dice(seed + n + 1));
    while (!ended) {
      await errands.any();
      if (app.sent.size > (turns * (recoveries.length + 1)) / faults) await pause(1500);
    }
  }

  try {
    const before = await holdings(sql);
    const injecting = inject().finally(() => {
      ended = true;
    });
    await Promise.all([injecting, ...Array.from({ length: CUSTOMERS }, (_, n) => shop(n))]);
    for (let wait = 0; wait < 120 && (await sql`select from skillbus.followups`).length > 0; wait++) await pause(500);
    const verdict = await check({ sql, sent: app.sent, calls: outside.calls, before });
    return { turns: app.sent.size, ...verdict, cuts: cutter.cuts, megabytes, recoveries };
  } finally {
    await app.stop();
    await system.stop();
    cutter.stop();
    outside.stop();
  }
}
