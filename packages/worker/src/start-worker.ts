import { setMaxListeners } from "node:events";
import { ADVERT_INTERVAL_MS } from "@skillbus/protocol";
import { pause, type Runtime, readSettings, repeat, type Service, setting, UsageError } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { Desk } from "./desk.ts";
import { runJob } from "./job.ts";
import { openConsumer, pull } from "./pull.ts";
import { Executor } from "./runs/executor.ts";
import { pruneRuns } from "./runs/retention.ts";
import { LEASE_MS, RunTable } from "./runs/table.ts";
import { advertise } from "./skills/advertiser.ts";
import { Loader } from "./skills/loader.ts";

const DRAIN_MS = 20_000;
const DAY_MS = 86_400_000;

export interface Worker extends Service {
  /** Resolves once the routers have every skill. */
  ready: Promise<void>;
  /** Reloads. A broken skill stays as it last was, and work in progress ends on the version it began with. */
  update(domain: Domain): Promise<void>;
}

export async function startWorker(runtime: Runtime, domain: Domain): Promise<Worker> {
  const { env, log, database } = runtime;
  const { name } = domain;
  const settings = readSettings(env, {
    SKILLBUS_DOMAIN_KEY: setting.secret,
    SKILLBUS_WORKER_CONCURRENCY: setting.count(512),
    SKILLBUS_RUN_RETENTION_DAYS: setting.count(30),
  });
  const table = new RunTable(database, name);
  await table.find("").catch(() => {
    throw new UsageError(
      `DATABASE_URL: this role cannot read the run records of ${name}. Run \`skillbus setup\` with this domain.`,
    );
  });
  const loader = new Loader(runtime, domain);
  await loader.load();
  const consumer = await openConsumer(runtime, name);

  const stopping = new AbortController();
  const stopped = new AbortController();
  setMaxListeners(0, stopping.signal, stopped.signal);
  const { signal } = stopping;
  const { library } = loader;
  const executor = new Executor({ table, env, log, signal, standIn: domain.standIn, find: library.find.bind(library) });
  const { SKILLBUS_DOMAIN_KEY: key, SKILLBUS_WORKER_CONCURRENCY: capacity } = settings;
  const desk = new Desk(runtime, { domain: name, key, capacity, library, executor });

  // Loads and adverts take turns, so that a router's answer is always about the library as it stands.
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  }
  let markReady = () => {};
  const ready = new Promise<void>((resolve) => (markReady = resolve));
  const announce = async () => (await inTurn(() => advertise(runtime, name, loader))) && markReady();

  let job = startJob(domain);
  function startJob({ job: work }: Domain) {
    const own = new AbortController();
    return { work, own, done: work && runJob(runtime, name, work, own.signal) };
  }

  const pulling = pull(runtime, consumer, desk, signal);
  void repeat({ what: "advertising", everyMs: ADVERT_INTERVAL_MS, signal, log }, announce);
  void repeat({ what: "renewing leases", everyMs: LEASE_MS / 4, signal: stopped.signal, log }, () =>
    executor.renewLeases(),
  );
  void repeat({ what: "holding intents", everyMs: 500, signal: stopped.signal, log }, async () => desk.keepAlive());
  void repeat({ what: "pruning run records", everyMs: DAY_MS / 24, signal, log }, () =>
    pruneRuns(database, name, new Date(Date.now() - settings.SKILLBUS_RUN_RETENTION_DAYS * DAY_MS)),
  );

  return {
    ready,
    async update(next) {
      await inTurn(() => loader.load({ domain: next }));
      if (next.job !== job.work && !signal.aborted) {
        job.own.abort();
        job = startJob(next);
      }
      await announce().catch(() => {});
    },
    async stop() {
      stopping.abort();
      job.own.abort();
      const drained = (async () => {
        await pulling;
        desk.handBackWaiting();
        while (desk.size > 0 && !stopped.signal.aborted) await pause(10);
        await job.done;
      })();
      await Promise.race([drained, pause(DRAIN_MS, stopped.signal)]);
      stopped.abort();
      await loader.close();
    },
  };
}
