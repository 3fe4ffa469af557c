import type { ActionError, Entity, Outcome, Params, StepReport } from "@skillbus/protocol";
import type { DatabaseAccess } from "../define/database.ts";

/** How far a run has come. It is replaced, never changed, so that a rollback can return to an earlier one. */
export interface Progress {
  readonly next: number;
  readonly results: Record<string, unknown>;
  /** The calls that changed something, oldest first. */
  readonly effects: string[];
  /** Steps put off until after the reply. */
  readonly later: string[];
}

/** What has been tried for one call. It outlives a rollback. */
export interface Trial {
  status: StepReport["status"];
  attempts: number;
  ms: number;
  /** Attempts that failed since the call was last queued. */
  failures: number;
  /** Times that the call was queued. */
  rounds: number;
  /** An attempt may have acted, and none has said so since. */
  unsure?: boolean;
  /** Given up, in favour of the step's next fallback. */
  spent?: boolean;
}

/** Why a run will not succeed. Once set, all that remains is to undo. */
export interface Ending {
  status: "refused" | "failed";
  error: ActionError;
  options?: Entity[];
  /** What a refused preview pinned. */
  params?: Params;
  fault?: boolean;
  handoff?: boolean;
  /** Steps whose own answer was a no, so that with no undo they still count as having changed nothing. */
  declined?: string[];
}

/** The journal's entry for a run: all that another worker needs to carry it on. */
export interface RunState {
  shape: string;
  progress: Progress;
  trials: Record<string, Trial>;
  /** The outside call that may be in flight. */
  calling?: string | undefined;
  /** The step that waits for a person. */
  awaiting?: string | undefined;
  /** What each approver was shown. */
  shown?: Record<string, string>;
  /** Epoch milliseconds before which queued work is not tried again. */
  resumeAt?: number | undefined;
  ending?: Ending;
  /** The run is done and the user told. Only steps put off until later remain. */
  answer?: Outcome | undefined;
  person?: Outcome["person"];
}

/** The database went away, or another worker took the run. Only the journal knows how things stand. */
export class Interrupted extends Error {}

/** A statement failed, which dooms its transaction. `call` is the one that made it. */
export class StatementFailed extends Error {
  readonly call: string;

  constructor(call: string, cause: unknown) {
    super("a statement failed", { cause });
    this.call = call;
  }
}

/** Where a run keeps its record, and the transaction that its database tools share with that record. */
export interface Journal {
  readonly inTransaction: boolean;
  /** The first thing that went wrong in the open transaction, even if a tool caught it. */
  readonly failure: Interrupted | StatementFailed | undefined;
  access(call: string): DatabaseAccess;
  /** Commits the open transaction together with the entry. With an outcome the run is suspended; with no state, over. */
  save(state: RunState | undefined, outcome?: Outcome): Promise<void>;
  rollback(): void;
}
