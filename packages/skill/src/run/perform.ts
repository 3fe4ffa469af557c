import { errorCode } from "@skillbus/runtime";
import { Refusal } from "../define/errors.ts";
import type { Call } from "../load/compiled.ts";
import { Failure, failureOf } from "../tools/failure.ts";
import { CallContext } from "./call-context.ts";
import { type Run, Setback } from "./run.ts";
import { Interrupted, type StatementFailed } from "./state.ts";

const IDLE_IN_TRANSACTION = "25P03";

/** Makes one attempt at a call, in a span of its own. Throws a `Setback`, or `Interrupted`. */
export async function perform(run: Run, call: Call): Promise<unknown> {
  const { tool } = call;
  const trial = run.trial(call.id);
  await journalBefore(run, call);

  trial.attempts++;
  const trace = run.host.trace.child(call.id, {
    attributes: { "skillbus.tool": tool.name, "skillbus.attempt": trial.attempts },
  });
  const started = performance.now();
  try {
    const result = await withinTimeout(run, call, new CallContext(run, call, trace));
    if (run.host.journal.failure) throw run.host.journal.failure;
    trial.status = "done";
    trial.unsure = false;
    return result;
  } catch (error) {
    const setback = explain(run, call, error);
    if (setback instanceof Interrupted) trace.span.setAttribute("skillbus.interrupted", setback.message);
    else if (setback.cause instanceof Failure) trace.fail(setback.cause.code, setback.cause.message);
    else trace.span.setAttribute("skillbus.refusal", setback.cause.code);
    throw setback;
  } finally {
    run.state.calling = undefined;
    run.knowsMore ||= tool.writes && !tool.database;
    trial.ms += performance.now() - started;
    trace.end();
  }
}

async function journalBefore(run: Run, { id, tool }: Call): Promise<void> {
  if (tool.database) {
    // A transaction can be lost, and must not take the only knowledge of an outside call with it.
    if (run.knowsMore) await run.save();
    return;
  }
  // Committed apart: were this commit's answer lost, a call that was never made would look as if it might have been.
  if (run.host.journal.inTransaction) await run.save();
  if (!tool.writes) return;
  run.state.calling = id;
  await run.save();
}

function withinTimeout(run: Run, { tool, args }: Call, context: CallContext): Promise<unknown> | unknown {
  const { standIn } = run.host;
  const own = () => tool.call(args(run.scope()), context);
  const answer =
    standIn && !tool.database ? standIn(tool.name, run.host.trace.id, tool.remote ? undefined : own) : own();
  if (typeof (answer as PromiseLike<unknown> | undefined)?.then !== "function") return answer;
  return new Promise((resolve, reject) => {
    function giveUp(): void {
      reject(
        new Failure("tool_timeout", `no answer in ${tool.timeoutMs} ms`, {
          transient: true,
          mayHaveActed: !tool.database,
        }),
      );
      context.abort();
    }
    // After this process has been held up, timers fire before sockets are read, and the answer may be there already.
    let last: NodeJS.Immediate | undefined;
    const timer = setTimeout(() => (last = setImmediate(giveUp)), tool.timeoutMs);
    Promise.resolve(answer)
      .then(resolve, reject)
      .then(() => {
        clearTimeout(timer);
        clearImmediate(last);
      });
  });
}

function explain(run: Run, call: Call, error: unknown): Setback | Interrupted {
  const { failure } = run.host.journal;
  if (failure instanceof Interrupted) return failure;
  // A tool may turn its own statement's failure into a refusal, but not that of an earlier step's queued write.
  if (failure && (failure.call !== call.id || !(error instanceof Refusal))) return blame(run, failure);
  return new Setback(error instanceof Refusal ? error : failureOf(error, call.tool), call);
}

export function blame(run: Run, { call, cause }: StatementFailed): Setback {
  const code = errorCode(cause);
  const failure = new Failure("tool_error", `database error ${code ?? ""}`.trim(), {
    cause,
    transient: code === IDLE_IN_TRANSACTION,
  });
  return new Setback(failure, run.skill.calls.get(call));
}
