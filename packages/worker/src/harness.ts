import { randomUUID } from "node:crypto";
import type { Intent, Outcome, Params } from "@skillbus/protocol";
import { createLog, type Database, type Environment, pause, repeat, Trace } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { describeProblem, outcomeJson } from "@skillbus/skill/engine";
import { Executor } from "./runs/executor.ts";
import { LEASE_MS, RunTable } from "./runs/table.ts";
import { Loader } from "./skills/loader.ts";

export interface Harness {
  /** Runs one intent to its outcome. Pass the `key` of an earlier one to repeat or resume it. */
  run(skill: string, params?: Params, intent?: Partial<Intent>): Promise<Outcome>;
  close(): Promise<void>;
}

/** A worker with no bus, for testing a domain against a database that `setupDomains` has prepared. */
export async function openHarness(database: Database, domain: Domain, env: Environment = {}): Promise<Harness> {
  const log = createLog(domain.name, { SKILLBUS_LOG_LEVEL: "silent", ...env });
  const loader = new Loader({ env, log }, domain);
  await loader.load();
  const errors = loader.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Error(errors.map(describeProblem).join("\n"));

  const { library } = loader;
  const closing = new AbortController();
  const { signal } = closing;
  const executor = new Executor({
    table: new RunTable(database, domain.name),
    env,
    log,
    signal,
    standIn: domain.standIn,
    find: library.find.bind(library),
  });
  void repeat({ what: "renewing leases", everyMs: LEASE_MS / 4, signal, log }, () => executor.renewLeases());

  return {
    async run(skill, params = {}, overrides = {}) {
      const intent: Intent = {
        key: randomUUID(),
        router: "harness",
        skill,
        version: library.offered.findLast((edition) => edition.skill.card.name === skill)?.skill.card.version ?? "",
        params,
        user: { id: "u1", verified: true },
        confirmed: true,
        locale: "en",
        timezone: "UTC",
        sentAt: new Date().toISOString(),
        startBy: Date.now() + 60_000,
        ...overrides,
      };
      for (;;) {
        signal.throwIfAborted();
        const verdict = await executor.execute({
          intent,
          trace: Trace.untraced(),
          redelivered: false,
          mayPassOn: false,
        });
        if (typeof verdict === "object") return JSON.parse(outcomeJson(verdict));
        await pause(50, signal);
      }
    },
    async close() {
      closing.abort();
      await loader.close();
    },
  };
}
