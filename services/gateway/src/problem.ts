import { STATUS_CODES } from "node:http";
import type { ProblemDetails, Rejection } from "@skillbus/protocol";
import { isDatabaseOutage, type Log } from "@skillbus/runtime";
import { HTTPException } from "hono/http-exception";

type Extras = Pick<Rejection, "field" | "retryAfterSeconds">;

/** An error that the caller may read. Thrown from any handler, it becomes `application/problem+json`. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly extras: Extras;

  constructor(status: number, code: string, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.extras = extras;
  }

  get details(): ProblemDetails {
    const { status, code, message: detail } = this;
    return { title: STATUS_CODES[status] ?? "Error", status, code, detail, ...this.extras };
  }

  toResponse(headers: Record<string, string> = {}): Response {
    const { retryAfterSeconds } = this.extras;
    return new Response(JSON.stringify(this.details), {
      status: this.status,
      headers: {
        "Content-Type": "application/problem+json",
        ...(this.status === 401 && { "WWW-Authenticate": "Bearer" }),
        ...(retryAfterSeconds !== undefined && { "Retry-After": String(retryAfterSeconds) }),
        ...headers,
      },
    });
  }
}

const rejectionStatus: Record<Rejection["code"], number> = {
  invalid_event: 400,
  not_allowed: 403,
  too_large: 413,
  id_reused: 422,
  rate_limited: 429,
  backlog_full: 429,
};

export function rejected({ code, message, field, retryAfterSeconds }: Rejection): Problem {
  const status = rejectionStatus[code];
  return new Problem(status, code, message, {
    field,
    retryAfterSeconds: retryAfterSeconds ?? (status === 429 ? 1 : undefined),
  });
}

/** The message of an unexpected error may quote data, so the caller never sees it. */
export function toProblem(error: unknown, log: Log): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException) return new Problem(error.status, "invalid_request", error.message);
  if (isDatabaseOutage(error)) {
    return new Problem(503, "unavailable", "The database cannot be reached. Try again.", { retryAfterSeconds: 1 });
  }
  log.error({ err: error }, "a request failed");
  return new Problem(500, "internal_error", "The gateway failed. Its log has the cause.");
}
