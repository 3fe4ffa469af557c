import { digestOf } from "@skillbus/protocol";
import type { Trace } from "@skillbus/runtime";
import type { Context } from "../define/context.ts";
import type { DatabaseAccess } from "../define/database.ts";
import type { Call } from "../load/compiled.ts";
import { Failure } from "../tools/failure.ts";
import type { Run } from "./run.ts";

/** A tool's view of its run. Each part is worked out only if the tool asks for it. */
export class CallContext implements Context {
  readonly #run: Run;
  readonly #call: Call;
  readonly #trace: Trace;
  readonly #access: DatabaseAccess | undefined;
  #abort: AbortController | undefined;

  constructor(run: Run, call: Call, trace: Trace) {
    this.#run = run;
    this.#call = call;
    this.#trace = trace;
    this.#access = call.tool.database ? run.host.journal.access(call.id) : undefined;
  }

  get user() {
    return this.#run.user;
  }
  get locale() {
    return this.#run.intent.locale;
  }
  get timezone() {
    return this.#run.intent.timezone;
  }
  get sentAt() {
    return new Date(this.#run.intent.sentAt);
  }
  get now() {
    return new Date();
  }
  get key() {
    return digestOf([this.#run.intent.key, this.#call.id]);
  }
  get grants() {
    return this.#run.intent.grants ?? {};
  }
  get traceparent() {
    return this.#trace.traceparent;
  }
  get env() {
    return this.#run.host.env;
  }
  get signal() {
    this.#abort ??= new AbortController();
    return this.#abort.signal;
  }
  get format() {
    return this.#run.format;
  }
  get checked() {
    return this.#run.state.progress.results.check;
  }
  get db() {
    return this.#database().db;
  }
  get query() {
    return this.#database().query;
  }
  get write() {
    return this.#database().write;
  }

  abort(): void {
    this.#abort ??= new AbortController();
    this.#abort.abort();
  }

  #database(): DatabaseAccess {
    if (this.#access) return this.#access;
    throw new Failure("tool_error", `${this.#call.tool.name} uses the database, so it needs \`database: true\``);
  }
}
