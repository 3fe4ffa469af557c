import { type Log, pause } from "@skillbus/runtime";
import type { CompiledSkill } from "@skillbus/skill/engine";
import type { RunTable } from "../runs/table.ts";
import { Batch, type Seat } from "./batch.ts";

const LARGEST = 64;

/** The longest that a batch waits for the one before it, which may be stuck on a lock. */
const BEHIND_MS = 30;

/** Gathers the runs of a skill that arrive together, or while its last batch is under way. A lone run waits for nothing. */
export class Batcher {
  readonly #table: RunTable;
  readonly #log: Log;
  readonly #gathering = new Map<CompiledSkill, Map<string, (seat: Seat | undefined) => void>>();
  readonly #underWay = new WeakMap<CompiledSkill, Promise<void>>();
  readonly #unfit = new WeakSet<CompiledSkill>();

  constructor(table: RunTable, log: Log) {
    this.#table = table;
    this.#log = log;
  }

  /** No seat means that the run goes by itself. Two runs of one user could touch the same rows, so they never share. */
  seat(skill: CompiledSkill, user: string | undefined): Promise<Seat | undefined> | undefined {
    if (!skill.batch || !user || this.#unfit.has(skill)) return undefined;
    const waiting = this.#gathering.get(skill) ?? this.#gather(skill);
    if (waiting.has(user)) return undefined;
    if (waiting.size + 1 === LARGEST) this.#gathering.delete(skill);
    return new Promise((resolve) => waiting.set(user, resolve));
  }

  #gather(skill: CompiledSkill) {
    const waiting = new Map<string, (seat: Seat | undefined) => void>();
    this.#gathering.set(skill, waiting);
    const start = () => {
      if (this.#gathering.get(skill) === waiting) this.#gathering.delete(skill);
      const batch = waiting.size > 1 ? new Batch(this.#table, (names) => this.#disqualify(skill, names)) : undefined;
      for (const [user, resolve] of waiting) resolve(batch?.seat(user));
      if (batch) this.#underWay.set(skill, Promise.race([batch.ended, pause(BEHIND_MS)]));
    };
    void Promise.resolve(this.#underWay.get(skill)).then(() => setImmediate(start));
    return waiting;
  }

  #disqualify(skill: CompiledSkill, shared: string[]): void {
    if (this.#unfit.has(skill)) return;
    this.#unfit.add(skill);
    this.#log.warn(
      { skill: skill.card.name, shared },
      "a skill with `batch` changes what users share, so its runs go singly",
    );
  }
}
