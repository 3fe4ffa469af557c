import type { Intent, Outcome, Params } from "@skillbus/protocol";
import type { Environment, Log, Trace } from "@skillbus/runtime";
import type { Domain } from "../define/domain.ts";
import type { Refusal } from "../define/errors.ts";
import type { Call, CompiledSkill } from "../load/compiled.ts";
import type { Scope } from "../load/scope.ts";
import { createFormat, type Format } from "../text/format.ts";
import type { Failure } from "../tools/failure.ts";
import type { Journal, Progress, RunState, Trial } from "./state.ts";

export interface Host {
  journal: Journal;
  trace: Trace;
  env: Environment;
  log: Log;
  standIn?: Domain["standIn"];
}

/** Something stopped a run's way forward. With a `call`, that call failed; without, a rule or criterion did. */
export class Setback {
  readonly cause: Refusal | Failure;
  readonly step: string | undefined;
  readonly call: Call | undefined;
  /** See `Ending.declined`. */
  readonly declined: string[];

  constructor(cause: Refusal | Failure, where: Call | string | undefined, declined: string[] = []) {
    this.cause = cause;
    this.step = typeof where === "object" ? where.step : where;
    this.call = typeof where === "object" ? where : undefined;
    this.declined = declined;
  }
}

/** One attempt by one worker to take a run as far as it can go. */
export class Run {
  readonly skill: CompiledSkill;
  readonly intent: Intent;
  readonly host: Host;
  readonly state: RunState;
  readonly format: Format;
  readonly user: Scope["user"];
  params: Params = {};
  /** An outside call has ended since the last save, and only this process knows how. */
  knowsMore = false;
  /** The progress that no rollback can take back. */
  #kept: Progress;

  constructor(skill: CompiledSkill, intent: Intent, host: Host, state?: RunState) {
    this.skill = skill;
    this.intent = intent;
    this.host = host;
    this.state = state ?? {
      shape: skill.shape,
      progress: { next: 0, results: {}, effects: [], later: [] },
      trials: {},
    };
    this.format = createFormat(intent.locale, intent.timezone, skill.words);
    this.user = {
      id: intent.user?.id ?? "",
      verified: intent.user?.verified ?? false,
      scopes: intent.user?.scopes ?? [],
    };
    this.#kept = this.state.progress;
  }

  scope(result?: unknown): Scope {
    const { locale, timezone, sentAt } = this.intent;
    const steps = this.state.progress.results;
    return {
      params: this.params,
      user: this.user,
      context: { locale, timezone, sentAt },
      steps,
      checked: steps.check,
      result,
    };
  }

  trial(id: string): Trial {
    if (!Object.hasOwn(this.state.trials, id))
      this.state.trials[id] = { status: "failed", attempts: 0, ms: 0, failures: 0, rounds: 0 };
    return this.state.trials[id] as Trial;
  }

  move(change: Partial<Progress>): void {
    this.state.progress = { ...this.state.progress, ...change };
    if (!this.host.journal.inTransaction) this.#kept = this.state.progress;
  }

  /** Commits the work so far. With an outcome, the run is suspended. */
  async save(outcome?: Outcome): Promise<void> {
    await this.host.journal.save(this.state, outcome);
    this.#kept = this.state.progress;
    this.knowsMore = false;
  }

  async finish(outcome: Outcome): Promise<Outcome> {
    await this.host.journal.save(undefined, outcome);
    return outcome;
  }

  rollback(): void {
    this.host.journal.rollback();
    for (const id of this.state.progress.effects.slice(this.#kept.effects.length)) this.trial(id).status = "undone";
    this.state.progress = this.#kept;
  }
}
