import { TransientError } from "../define/errors.ts";
import type { FailureCode } from "../text/messages.ts";

interface Facts {
  /** The call may have had its effect. */
  mayHaveActed?: boolean;
  /** Another attempt could end differently. */
  transient?: boolean;
  /** False where the request, not the system, was at fault. */
  fault?: boolean;
  retryAfterMs?: number;
  cause?: unknown;
}

/** What is known about a call that failed. The message is for operators, and holds no argument or response. */
export class Failure extends Error {
  readonly code: FailureCode;
  readonly facts: Facts;

  constructor(code: FailureCode, message: string, facts: Facts = {}) {
    super(message);
    this.code = code;
    this.facts = { fault: true, ...facts };
  }
}

/** An error that does not say otherwise may have come after the effect, unless a rollback takes that back. */
export function failureOf(error: unknown, { database }: { database: boolean }): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof TransientError)
    return new Failure("tool_unavailable", "transient error", { transient: true, cause: error });
  return new Failure("tool_error", "unexpected error", { mayHaveActed: !database, transient: !database, cause: error });
}
