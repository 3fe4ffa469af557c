import { randomUUID } from "node:crypto";
import type { Intent, Outcome } from "@skillbus/protocol";
import { type Environment, type Log, pause, type Trace } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { abandon, type CompiledSkill, type RunState, runSkill } from "@skillbus/skill/engine";
import { Dissolved } from "../batch/batch.ts";
import { Batcher } from "../batch/batcher.ts";
import { Gate } from "./gate.ts";
import { type Attempt, OUTAGE_PAUSE_MS, RunJournal, Superseded } from "./journal.ts";
import { stateOf, storedAnswer } from "./standing.ts";
import type { RunRecord, RunTable } from "./table.ts";

/** From this strike on a run goes alone, so that only the intent which kills workers can earn the next. */
const ALONE_AT = 2;
const DEAD_AT = 3;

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

/** Turns any number of copies of an intent, on any number of workers, into one run. */
export class Executor {
  readonly #parts: ExecutorParts;
  readonly #id = randomUUID().slice(-12);
  readonly #gate = new Gate();
  readonly #batcher: Batcher;
  readonly #attempts = new Set<Attempt>();
  #deliveries = 0;
  #warnedAt = 0;

  constructor(parts: ExecutorParts) {
    this.#parts = parts;
    this.#batcher = new Batcher(parts.table, parts.log);
  }

  /** Holds the intent for as long as the database is away: only the record can say what a lost commit did. */
  async execute(delivery: Delivery): Promise<Verdict> {
    const { signal, log, table } = this.#parts;
    const own = `${this.#id}.${(this.#deliveries++).toString(36)}.`;
    let mayBatch = true;
    for (let number = 0; !signal.aborted; number++) {
      const attempt = this.#plan(delivery.intent, own + number);
      this.#attempts.add(attempt);
      try {
        return await this.#attempt(delivery, attempt, own, mayBatch);
      } catch (error) {
        mayBatch &&= number === 0 && error instanceof Dissolved && error.blameless;
        if (error instanceof Dissolved) continue;
        if (error instanceof Superseded) {
          if (attempt.leased) await table.forgive(attempt.key).catch(() => {});
          continue;
        }
        if (attempt.mode !== "write" && !attempt.leased && Date.now() > delivery.intent.startBy) {
          return abandon(delivery.intent, undefined, "unavailable", "The database did not answer.");
        }
        if (Date.now() - this.#warnedAt > 5000) {
          this.#warnedAt = Date.now();
          log.warn(
            { err: (error as Error).cause ?? error, traceId: delivery.trace.id },
            "holding intents until the database answers",
          );
        }
        await pause(Math.min(10 * 2 ** number, OUTAGE_PAUSE_MS), signal);
      } finally {
        this.#attempts.delete(attempt);
      }
    }
    return "not_here";
  }

  /** Call well within `LEASE_MS`. */
  async renewLeases(): Promise<void> {
    const leased = [...this.#attempts].filter((attempt) => attempt.leased);
    if (leased.length > 0) await this.#parts.table.renew(leased);
  }

  #plan(intent: Intent, holder: string): Attempt {
    const reads = this.#parts.find(intent.skill, intent.version)?.card.effect === "read";
    const mode = reads ? "read" : intent.preview ? "preview" : "write";
    return {
      key: intent.preview ? `preview ${intent.key}` : intent.key,
      holder,
      intent,
      mode,
      signal: this.#parts.signal,
      leased: false,
    };
  }

  async #attempt(delivery: Delivery, attempt: Attempt, own: string, mayBatch: boolean): Promise<Verdict> {
    const { table, find } = this.#parts;
    const { intent } = delivery;
    const seen = attempt.mode === "write" || delivery.redelivered ? await table.find(attempt.key) : undefined;
    const answer = seen && storedAnswer(seen, intent, Date.now());
    if (answer) {
      delivery.trace.span.setAttribute("skillbus.repeat", true);
      return answer;
    }
    const isOwn = seen?.holder.startsWith(own) ?? false;
    if (seen?.status === "running" && !seen.expired && !isOwn) return "elsewhere";
    const skill = find(intent.skill, intent.version, stateOf(seen)?.shape);
    if (delivery.mayPassOn && !skill) return "not_here";

    const strikes = seen ? seen.strikes + Number(seen.status === "running" && !isOwn) : 0;
    const work = async () => {
      const isNew = mayBatch && skill && !seen && !delivery.redelivered && attempt.mode === "write";
      const seat = isNew ? await this.#batcher.seat(skill, intent.user?.id) : undefined;
      const journal = new RunJournal(table, attempt, seat);
      try {
        return await this.#run(delivery, attempt, journal, await this.#take(delivery, attempt, journal, seen, isOwn));
      } finally {
        journal.rollback();
      }
    };
    return strikes === ALONE_AT ? this.#gate.alone(work) : this.#gate.together(work);
  }

  /** A first delivery needs no claim, since its record's key fences it at commit. A later one must leave a trace in case it kills us too. */
  async #take(
    delivery: Delivery,
    attempt: Attempt,
    journal: RunJournal,
    seen: RunRecord | undefined,
    isOwn: boolean,
  ): Promise<RunRecord | undefined> {
    if (!seen) {
      if (delivery.redelivered) await journal.record(undefined);
      return undefined;
    }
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
    if (record && record.strikes >= DEAD_AT) {
      const outcome = abandon(intent, state, "dead_letter", "Each worker that ran it stopped.");
      await journal.record(undefined, outcome);
      return outcome;
    }
    const skill = find(intent.skill, intent.version, state?.shape);
    const outcome =
      skill && (state || attempt.mode !== "write" || Date.now() <= intent.startBy)
        ? await runSkill(skill, intent, { journal, trace, env, log, standIn }, state)
        : await this.#decline(intent, journal, state, skill ? "expired" : "unavailable");
    if (attempt.mode !== "write" && attempt.leased) await table.remove(attempt.key, attempt.holder);
    return outcome;
  }

  async #decline(
    intent: Intent,
    journal: RunJournal,
    state: RunState | undefined,
    code: "expired" | "unavailable",
  ): Promise<Outcome> {
    const outcome = abandon(
      intent,
      state,
      code,
      `No worker has ${intent.skill} ${intent.version} with the steps that the run began on.`,
    );
    await journal.save(undefined, outcome);
    return outcome;
  }
}
