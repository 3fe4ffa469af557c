import { ConversationId, type ProblemDetails, type Rejection } from "@skillbus/protocol";

const RETRYABLE = new Set(["unavailable", "no_reply_yet", "internal_error", "rate_limited", "backlog_full"]);

type Facts = Omit<Rejection, "code"> & { code: string; cause?: unknown };

export class SkillbusError extends Error {
  override readonly name = "SkillbusError";
  /** The gateway's or router's code, such as `id_reused`, or `unavailable` when neither answered. */
  readonly code: string;
  readonly field: string | undefined;
  readonly retryAfterSeconds: number | undefined;
  /** Set by `send`. After a retryable error the event may still act: send it again under this id, never a new one. */
  eventId: string | undefined;

  constructor({ code, message, field, retryAfterSeconds, cause }: Facts) {
    super(message, cause === undefined ? {} : { cause });
    this.code = code;
    this.field = field;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  get retryable(): boolean {
    return RETRYABLE.has(this.code);
  }
}

export const fromProblem = (problem: ProblemDetails) => new SkillbusError({ ...problem, message: problem.detail });

/** Anything that is not already an answer means that the other side could not be reached. */
export function asSkillbusError(error: unknown): SkillbusError {
  if (error instanceof SkillbusError) return error;
  const source = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const reason = source instanceof Error ? source.message || source.name : String(source);
  return new SkillbusError({ code: "unavailable", message: `skillbus did not answer: ${reason}`, cause: error });
}

/** Checked here, because a dot would change a subject's or a path's meaning before any server saw it. */
export function checkConversation(conversation: string): string {
  const problem = ConversationId.safeParse(conversation).error?.issues[0]?.message;
  if (!problem) return conversation;
  throw new SkillbusError({ code: "invalid_request", field: "conversation", message: `conversation: ${problem}` });
}
