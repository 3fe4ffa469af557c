import { AdminError, type Stage } from "@skillbus/operations/client";
import type { SkillCard } from "@skillbus/protocol";
import { useState } from "preact/hooks";
import { useLive } from "../live.ts";
import { Charts, WindowChoices } from "../parts/charts.tsx";
import { Choices } from "../parts/controls.tsx";
import { Badge, stateName } from "../parts/labels.tsx";
import { Alert, Card, Facts, Heading, Loaded } from "../parts/layout.tsx";
import { go, link, type Query } from "../place.ts";
import { type Answer, useAct, useSession } from "../session.ts";
import { Health } from "./skills.tsx";
import { TurnTable } from "./turns.tsx";

const meanings: Record<Stage, string> = {
  off: "Nobody has this version. Choosing off switches off every version, later ones too.",
  shadow: "The router records when it would choose this version, and runs nothing.",
  5: "One user in twenty has this version.",
  50: "Half of all users have this version.",
  live: "Everyone has this version, unless they have a newer one.",
};

export function SkillPage({ name, query: { window = "24h", version } }: { name: string; query: Query }) {
  const { client } = useSession();
  const live = useLive(
    () =>
      Promise.all([
        client.skills(window),
        client.rollout(name, version),
        client.turns({ skill: name, status: "failed", limit: 5 }),
      ]),
    name,
    window,
    version,
  );
  return (
    <Loaded live={live}>
      {([{ skills }, rollout, failures]) => {
        const { card } = rollout;
        const skill = skills.find((one) => one.name === name);
        const shown = skill?.versions.find((one) => one.version === card.version);
        if (!skill || !shown) return null;
        const versions = skill.versions.map((one) => one.version);
        const show = (change: Query) => go(`skills/${name}`, { window, version, ...change });
        return (
          <>
            <Heading
              title={
                <>
                  {name} <Health skill={skill} />
                </>
              }
              tools={
                <>
                  <Choices
                    label="Version"
                    values={versions}
                    chosen={card.version}
                    choose={(version) => show({ version })}
                  />
                  <WindowChoices window={window} choose={(window) => show({ window })} />
                </>
              }
            >
              {card.description}
            </Heading>
            <Charts total={shown.metrics} window={window} skill={name} version={card.version} />
            <div class="halves">
              <Rollout key={`${name} ${card.version}`} {...rollout} stage={shown.stage} />
              <Definition card={card} />
            </div>
            <Card title="Latest failures" tools={<a href={link("turns", { skill: name })}>All its turns</a>}>
              <TurnTable turns={failures.turns} empty="No turn with this skill has failed." />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}

function Rollout({ card: { name, version }, stage, next, checks }: Answer<"rollout">) {
  const { client } = useSession();
  const { run, busy, error } = useAct();
  const [tried, setTried] = useState(stage);
  function move(to: Stage, force?: true) {
    setTried(to);
    return run(() =>
      client.setStage(name, { stage: to, version, force }).then(() => `${name} is now ${stateName(to)}.`),
    );
  }
  return (
    <Card title="Rollout">
      <Choices
        label="Stage"
        values={["off", "shadow", "5", "50", "live"]}
        chosen={stage}
        choose={move}
        name={stateName}
      />
      <p class="muted">{busy ? "Checking the gates…" : meanings[stage]}</p>
      <Alert error={error} />
      {error instanceof AdminError && error.status === 409 && (
        <div class="row">
          <button type="button" class="danger" onClick={() => move(tried, true)}>
            Force to {stateName(tried)}
          </button>
          <small>The audit log will say that you passed over the gate.</small>
        </div>
      )}
      {next && (
        <>
          <h3>Gate to {stateName(next)}</h3>
          <ul class="checks">
            {checks.map(({ state, detail }) => (
              <li key={detail}>
                <Badge state={state} /> {detail}
              </li>
            ))}
          </ul>
          {next === "5" && <small>The regression cases run when you promote it.</small>}
        </>
      )}
    </Card>
  );
}

function Definition({ card }: { card: SkillCard }) {
  const { domain, effect, parameters, guests, verified, scopes, triggers, not_for, cases } = card;
  const audience = [guests ? "anyone" : verified ? "verified users" : "signed-in users", ...scopes].join(" with ");
  const examples = (texts: string[], name: string) => (
    <details>
      <summary>
        {texts.length} {name}
      </summary>
      <ul>
        {texts.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </details>
  );
  const names = Object.keys(parameters.properties).map((name) =>
    parameters.required.includes(name) ? name : `${name}?`,
  );
  return (
    <Card title="Definition">
      <Facts
        facts={[
          ["Domain", `${domain} · ${effect}`],
          ["Serves", audience],
          ["Parameters", <code key="names">{names.join(", ") || "none"}</code>],
          ["Triggers", examples(triggers, "phrases")],
          ["Not for", examples(not_for, "phrases")],
          [
            "Tested by",
            examples(
              cases.map(({ text }) => text),
              "regression cases",
            ),
          ],
        ]}
      />
    </Card>
  );
}
