import type { Locale } from "@skillbus/protocol";
import type { Format } from "../text/format.ts";
import type { DatabaseAccess } from "./database.ts";

/** A value as it comes back from the journal. */
export type Json<T> = T extends Date ? string : T extends object ? { [Key in keyof T]: Json<T[Key]> } : T;

/** What a tool is told about its run. `db`, `query` and `write` need `database: true`. */
export interface Context<Checked = unknown> extends DatabaseAccess {
  /** Vouched for by the app, never taken from the message. A guest's id is empty. */
  readonly user: { id: string; verified: boolean; scopes: string[] };
  readonly locale: Locale;
  readonly timezone: string;
  /** The "now" of the user's words. */
  readonly sentAt: Date;
  readonly now: Date;
  /** The same for every attempt at this step of this run, on any worker. Send it as an idempotency key. */
  readonly key: string;
  /** Tokens for later posts, by skill name and under `notice`. Empty unless the skill lists `schedules`. */
  readonly grants: Record<string, string>;
  readonly traceparent: string;
  readonly env: Record<string, string | undefined>;
  /** Aborts when the tool's timeout has passed. */
  readonly signal: AbortSignal;
  readonly format: Format;
  /** What the skill's `check` returned. */
  readonly checked: Checked;
}
