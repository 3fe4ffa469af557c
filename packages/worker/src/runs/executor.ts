import { randomUUID } from "node:crypto";
import type { Intent, Outcome } from "@skillbus/protocol";
import { type Environment, errorCode, InFlight, type Log, pause, type Trace } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { abandon, type CompiledSkill, Interrupted, runSkill } from "@skillbus/skill/engine";
import { Dissolved } from "../batch/batch.ts";
import { Batcher } from "../batch/batcher.ts";
import { Gate } from "./gate.ts";
import { type Attempt, OUTAGE_PAUSE_MS, RunJournal, Superseded } from "./journal.ts";
import { recordKey, stateOf, storedAnswer } from "./standing.ts";
import type { RunRecord, RunTable } from "./table.ts";

/** At this strike a run goes alone, so that only the intent which kills workers can earn the next. */
const ALONE_AT = 2;
const DEAD_AT = 3;
const WARN_EVERY_MS = 5000;

export interface Delivery {
  intent: Intent;
  trace: Trace;
  /** An earlier worker had this message and did not finish it. */
  redelivered: boolean;
  /** Whether another copy of the worker may still be asked, should this one lack the skill's version. */
  mayPassOn: boolean;
}

/** `elsewhere`: a live worker has the run. `not_here`: this worker cannot take it, and another should be asked. */
export type Verdict = Outcome | "elsewhere" | "not_here";

export interface ExecutorParts {
  table: RunTable;
  env: Environment;
  log: Log;
  standIn?: Domain["standIn"];
  /** Aborts when the worker stops waiting for the database. */
  signal: AbortSignal;
  find(name: string, version: string, shape?: string): CompiledSkill | undefined;
}

/** What earlier attempts at one delivery have shown. */
interface History {
  /** The holder of each of them starts with this. */
  prefix: string;
  mayBatch: boolean;
  /** Errors that came from neither a tool nor the database. */
  bugs: number;
}

/** Turns any number of copies of an intent, on any number of workers, into one run. */
export class Executor {
  readonly #parts: ExecutorParts;
  readonly #id = randomUUID().slice(-12);
  readonly #gate = new Gate();
  readonly #batcher: Batcher;
  readonly #attempts = new InFlight<string, Attempt>();
  #deliveries = 0;
  #warnedAt = 0;

  constructor(parts: ExecutorParts) {
    this.#parts = parts;
    this.#batcher = new Batcher(parts.table, parts.log);
  }

  /** Holds the intent for as long as the database is away: only the record can say what a lost commit did. */
  async execute(delivery: Delivery): Promise<Verdict> {
    const { signal, table, find } = this.#parts;
    const { intent } = delivery;
    const reads = find(intent.skill, intent.version)?.card.effect === "read";
    const mode = reads ? "read" : intent.preview ? "preview" : "write";
    const history = {
      prefix: `${this.#id}.${(this.#deliveries++).toString(36)}.`,
      mayBatch: mode === "write",
      bugs: 0,
    };

    for (let number = 0; !signal.aborted; number++) {
      const attempt: Attempt = {
        key: recordKey(intent),
        holder: history.prefix + number,
        intent,
        mode,
        signal,
        leased: false,
      };
      this.#attempts.set(attempt.holder, attempt);
      try {
        return await this.#attempt(delivery, attempt, history);
      } catch (error) {
        history.mayBatch &&= number === 0 && error instanceof Dissolved && error.blameless;
        if (error instanceof Superseded && attempt.leased) await table.forgive(attempt.key).catch(() => {});
        if (error instanceof Superseded || error instanceof Dissolved) continue;
        if (!(error instanceof Interrupted) && !errorCode(error)) history.bugs++;
        this.#warn(error, delivery.trace);
        if (mode !== "write" && Date.now() > intent.startBy)
          return abandon(intent, undefined, "unavailable", "The database did not answer.");
        await pause(Math.min(10 * 2 ** number, OUTAGE_PAUSE_MS), signal);
      } finally {
        this.#attempts.delete(attempt.holder);
      }
    }
    return "not_here";
  }

  /** Call well within `LEASE_MS`. */
  async renewLeases(): Promise<void> {
    const leased = this.#attempts.values().filter((attempt) => attempt.leased);
    if (leased.length > 0) await this.#parts.table.renew(leased);
  }

  async #attempt(delivery: Delivery, attempt: Attempt, history: History): Promise<Verdict> {
    const { table, find } = this.#parts;
    const { intent } = delivery;
    const seen = attempt.mode === "write" || delivery.redelivered ? await table.find(attempt.key) : undefined;
    const answer = seen && storedAnswer(seen, intent, Date.now());
    if (answer) {
      delivery.trace.span.setAttribute("skillbus.repeat", true);
      return answer;
    }
    const isOwn = seen?.holder.startsWith(history.prefix) ?? false;
    const isAnothers = seen?.status === "running" && !isOwn;
    if (isAnothers && !seen.expired) return "elsewhere";
    const state = stateOf(seen);
    // A worker died with the approval in hand. Only a copy that carries it can go on, and the router will send one.
    if (state?.awaiting && intent.approval?.step !== state.awaiting) return "elsewhere";
    const skill = find(intent.skill, intent.version, state?.shape);
    if (!skill && delivery.mayPassOn) return "not_here";

    const work = async () => {
      const mayBatch = history.mayBatch && skill && !seen && !delivery.redelivered;
      const journal = new RunJournal(
        table,
        attempt,
        mayBatch ? await this.#batcher.seat(skill, intent.user?.id) : undefined,
      );
      try {
        const record = seen && (await this.#claim(seen, attempt, isOwn));
        // A first delivery is fenced by its key at commit. A later one must leave a trace, in case it kills us too.
        if (!seen && !mayBatch && delivery.redelivered) await journal.record(undefined);
        if (Math.max(record?.strikes ?? 0, history.bugs) < DEAD_AT)
          return await this.#run(delivery, attempt, journal, record);
        const outcome = abandon(intent, stateOf(record), "dead_letter", "Each attempt to run it stopped its worker.");
        await journal.record(undefined, outcome);
        return outcome;
      } finally {
        journal.rollback();
      }
    };
    return seen && seen.strikes + Number(isAnothers) === ALONE_AT ? this.#gate.alone(work) : this.#gate.together(work);
  }

  async #claim(seen: RunRecord, attempt: Attempt, isOwn: boolean): Promise<RunRecord> {
    const claimed = await this.#parts.table.claim(seen, attempt.holder, isOwn);
    if (!claimed) throw new Superseded();
    attempt.leased = true;
    return claimed;
  }

  async #run(
    { intent, trace }: Delivery,
    attempt: Attempt,
    journal: RunJournal,
    record: RunRecord | undefined,
  ): Promise<Outcome> {
    const { table, find, env, log, standIn } = this.#parts;
    const state = stateOf(record);
    const skill = find(intent.skill, intent.version, state?.shape);
    let outcome: Outcome;
    if (skill && (state || attempt.mode !== "write" || Date.now() <= intent.startBy)) {
      outcome = await runSkill(skill, intent, { journal, trace, env, log, standIn }, state);
    } else {
      const reason = `No worker has ${intent.skill} ${intent.version} with the steps that the run began on.`;
      outcome = abandon(intent, state, skill ? "expired" : "unavailable", reason);
      await journal.save(undefined, outcome);
    }
    if (attempt.mode !== "write" && attempt.leased) await table.remove(attempt.key, attempt.holder);
    return outcome;
  }

  #warn(error: unknown, trace: Trace): void {
    if (Date.now() - this.#warnedAt < WARN_EVERY_MS) return;
    this.#warnedAt = Date.now();
    const err = error instanceof Interrupted ? error.cause : error;
    this.#parts.log.warn({ err, traceId: trace.id }, "a run was interrupted, and is held until it can go on");
  }
}
