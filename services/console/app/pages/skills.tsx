import type { SkillSummary } from "@skillbus/operations/client";
import { duration, percent } from "@skillbus/operations/format";
import { useState } from "preact/hooks";
import { useLive } from "../live.ts";
import { Charts, count, WindowChoices } from "../parts/charts.tsx";
import { Badge } from "../parts/labels.tsx";
import { Alert, Card, Heading, Loaded, Table } from "../parts/layout.tsx";
import { go, link, type Query } from "../place.ts";
import { useAct, useSession } from "../session.ts";

const ROWS = 200;

export function SkillsPage({ query: { window = "24h" } }: { query: Query }) {
  const { client } = useSession();
  const live = useLive(() => client.skills(window), window);
  return (
    <>
      <Heading title="Skills" tools={<WindowChoices window={window} choose={(window) => go("skills", { window })} />}>
        What is on offer, to whom, and how well it works.
      </Heading>
      <Loaded live={live}>
        {({ metrics, skills }) => (
          <>
            <Charts total={metrics} window={window} />
            <Catalog skills={skills} window={window} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Catalog({ skills, window }: { skills: SkillSummary[]; window: string }) {
  const { client } = useSession();
  const { run, error } = useAct();
  const [filter, setFilter] = useState("");
  const isWell = ({ breaker, presence }: SkillSummary) => Number(breaker === "closed" && presence !== "absent");
  const matching = skills
    .filter(({ name, domain }) => `${domain} ${name}`.includes(filter.trim().toLowerCase()))
    .sort((a, b) => isWell(a) - isWell(b) || a.domain.localeCompare(b.domain));

  const isOn = ({ versions }: SkillSummary) => versions.some(({ stage }) => stage !== "off");
  function flip(skill: SkillSummary) {
    const { name, versions } = skill;
    // Which version comes back is for the operator to say.
    if (!isOn(skill) && versions.length > 1) return go(`skills/${name}`);
    void run(async () => {
      const stage = isOn(skill) ? "off" : (await client.rollout(name)).stage;
      await client.setStage(name, { stage });
      return `${name} is ${stage === "off" ? "off" : "back on"}.`;
    });
  }

  return (
    <Card
      title="Catalog"
      tools={
        <input
          type="search"
          placeholder="Filter"
          aria-label="Filter skills"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      }
    >
      <Alert error={error} />
      <Table
        rows={matching.slice(0, ROWS)}
        keyOf={({ name }) => name}
        empty={filter ? "No skill matches." : "No worker has advertised a skill yet."}
        columns={[
          [
            "Skill",
            ({ name, version }) => (
              <>
                <a href={link(`skills/${name}`, { window })}>{name}</a> <small class="wide-only">{version}</small>
              </>
            ),
          ],
          ["Domain", ({ domain }) => domain, "wide-only muted"],
          ["Stage", ({ stage }) => <Badge state={stage} />],
          ["Health", (skill) => <Health skill={skill} />],
          ["Turns", ({ metrics }) => count(metrics.turns), "number wide-only"],
          ["Accuracy", ({ metrics }) => percent(metrics.triggerAccuracy), "number wide-only"],
          ["Success", ({ metrics }) => percent(metrics.successRate), "number wide-only"],
          ["Fallback", ({ metrics }) => percent(metrics.fallbackRate), "number wide-only"],
          ["p95", ({ metrics }) => duration(metrics.p95Ms), "number wide-only"],
          [
            "On",
            (skill) => (
              <button
                type="button"
                role="switch"
                aria-label={skill.name}
                aria-checked={isOn(skill)}
                onClick={() => flip(skill)}
              />
            ),
            "number",
          ],
        ]}
      />
      {matching.length > ROWS && <small>Filter to see the other {matching.length - ROWS}.</small>}
    </Card>
  );
}

export function Health({ skill: { breaker, presence } }: { skill: SkillSummary }) {
  if (presence === "retired") return <span class="dot plain">retired</span>;
  if (presence === "absent") return <span class="dot bad">no worker</span>;
  if (breaker === "closed") return <span class="dot good">healthy</span>;
  return breaker === "open" ? (
    <span class="dot bad">breaker open</span>
  ) : (
    <span class="dot warn">breaker half open</span>
  );
}
