import type { TurnDetail } from "@skillbus/operations/client";
import { duration, explainActions } from "@skillbus/operations/format";
import type { Explanation, StepReport } from "@skillbus/protocol";
import { link } from "../place.ts";
import { Badge, TraceLink, toneOf } from "./labels.tsx";
import { Card, Facts } from "./layout.tsx";

/** Why a turn went as it did: the decision, then each action with its values and steps. */
export function Why({ turn }: { turn: TurnDetail }) {
  const actions = explainActions(turn);
  const running = actions.reduce((sum, { run }) => sum + (run?.ms ?? 0), 0);
  return (
    <div class="stack">
      {turn.why && <Decision why={turn.why} />}
      {actions.map(({ action: { skill, version, status, error }, values, run }, index) => (
        <Card
          key={index}
          title={
            <>
              <a href={link(`skills/${skill}`, { version })}>{skill}</a> <small>{version}</small>
            </>
          }
          tools={<Badge state={status} />}
        >
          {error && (
            <p class={`alert ${toneOf(status)}`}>
              <code>{error.code}</code>
              {error.step && ` at step ${error.step}`}: {error.message}
            </p>
          )}
          <Facts
            facts={values.map(({ name, text, source }) => [
              name,
              <>
                {text}
                <small>{source}</small>
              </>,
            ])}
          />
          {run && <Timeline steps={run.steps} />}
        </Card>
      ))}
      <Card title="Timing" tools={<TraceLink id={turn.traceId} />}>
        <Timeline
          steps={[
            ...(turn.why ? [{ name: "queue, route and store", ms: Math.max(0, turn.ms - running) }] : []),
            ...actions.flatMap(({ run }) => (run ? { name: run.skill, ms: run.ms } : [])),
          ]}
        />
      </Card>
    </div>
  );
}

function Decision({ why }: { why: Explanation }) {
  const { decidedBy, reason, candidates, chosen, rejections, shadow, model } = why;
  return (
    <Card title="Decision" tools={<span class="badge plain">by {decidedBy}</span>}>
      <p>{reason}</p>
      <ol class="bars" aria-label="Candidates">
        {candidates.map(({ skill, score }) => (
          <li key={skill} class={chosen.some((pick) => pick.skill === skill) ? "accent" : "plain"}>
            <code>{skill}</code>
            <Bar from={0} share={score} />
            <span>{score.toFixed(2)}</span>
          </li>
        ))}
      </ol>
      {rejections.map(({ skill, code, message }, index) => (
        <p key={index} class="alert warn">
          Rejected {skill} (<code>{code}</code>): {message}
        </p>
      ))}
      {shadow && (
        <p class="alert info">
          In shadow, {shadow.skill} {shadow.version} would have taken this turn.
        </p>
      )}
      {model && (
        <small>
          {model.calls} model calls · {model.inputTokens} tokens in · {model.outputTokens} out
        </small>
      )}
    </Card>
  );
}

/** Steps are stored with their lengths only, so each is drawn from the end of the one before. */
function Timeline({ steps }: { steps: (Pick<StepReport, "name" | "ms"> & Partial<StepReport>)[] }) {
  const before = (index: number) => steps.slice(0, index).reduce((sum, { ms }) => sum + ms, 0);
  const length = Math.max(before(steps.length), 0.1);
  return (
    <ol class="bars" aria-label="Timeline">
      {steps.map(({ name, status, attempts = 1, ms }, index) => (
        <li key={index} class={status ? toneOf(status) : "accent"}>
          <span class="row">
            <code>{name}</code>
            {status && status !== "done" && <Badge state={status} />}
            {attempts > 1 && <small>{attempts} attempts</small>}
          </span>
          <Bar from={before(index) / length} share={ms / length} />
          <span>{duration(ms)}</span>
        </li>
      ))}
    </ol>
  );
}

function Bar({ from, share }: { from: number; share: number }) {
  return (
    <span class="track">
      <span style={{ marginLeft: `${Math.min(from, 0.99) * 100}%`, width: `${share * 100}%` }} />
    </span>
  );
}
