import type { BreakerState, Skill, SkillVersion, Snapshot, Stage } from "@skillbus/catalog";
import type { Effect } from "@skillbus/protocol";
import type { Operations } from "./context.ts";
import { Declined } from "./errors.ts";
import { addCounts, type Counts, type Metrics, metricsOf, noCounts } from "./metrics/counts.ts";
import { allTurns, countsByTime, countsByVersion, grains, periodOf } from "./metrics/tallies.ts";

export interface VersionSummary {
  version: string;
  stage: Stage;
  presence: SkillVersion["presence"];
  metrics: Metrics;
}

/** `version`, `stage` and `presence` are the newest version's. `metrics` covers every version. */
export interface SkillSummary extends VersionSummary {
  name: string;
  domain: string;
  effect: Effect;
  description: string;
  breaker: BreakerState;
  versions: VersionSummary[];
}

export function findSkill(snapshot: Snapshot, name: string): Skill {
  const skill = snapshot.skills.get(name);
  if (!skill) throw new Declined("not_found", `There is no skill named ${name}.`);
  return skill;
}

/** By default the newest that a worker still has. */
export function findVersion({ name, versions }: Skill, version?: string): SkillVersion {
  const found =
    version === undefined
      ? (versions.find(({ presence }) => presence !== "retired") ?? versions[0])
      : versions.find(({ card }) => card.version === version);
  if (found) return found;
  const known = versions.map(({ card }) => card.version).join(", ");
  throw new Declined("not_found", `${name} has no version ${version}. It has ${known}.`);
}

export async function listSkills({ sql, catalog }: Operations, window: string) {
  const period = periodOf(window, Date.now());
  const rows = await countsByVersion(sql, period);
  const counted = new Map<string, Counts>(rows.map((row) => [`${row.skill} ${row.version}`, row]));
  const countsOf = (name: string, version: string) => counted.get(`${name} ${version}`) ?? noCounts();
  const snapshot = catalog.current;

  const skills = [...snapshot.skills.values()].map((skill): SkillSummary => {
    const { name } = skill;
    const summarise = ({ card: { version }, stage, presence }: SkillVersion): VersionSummary => ({
      version,
      stage: skill.off ? "off" : stage,
      presence,
      metrics: metricsOf(countsOf(name, version)),
    });
    const newest = findVersion(skill);
    const { domain, effect, description } = newest.card;
    const total = skill.versions.map(({ card }) => countsOf(name, card.version)).reduce(addCounts, noCounts());
    return {
      name,
      domain,
      effect,
      description,
      ...summarise(newest),
      breaker: snapshot.breaker(name),
      metrics: metricsOf(total),
      versions: skill.versions.map(summarise),
    };
  });
  return { from: period.from.toISOString(), metrics: metricsOf(countsOf(allTurns.skill, allTurns.version)), skills };
}

/** Metrics for each period of the window, empty ones too. Without a skill, they cover every turn. */
export async function readSeries(
  { sql, catalog }: Operations,
  { window, skill, version }: { window: string; skill?: string | undefined; version?: string | undefined },
) {
  if (skill !== undefined) findVersion(findSkill(catalog.current, skill), version);
  const now = Date.now();
  const period = periodOf(window, now);
  const rows = await countsByTime(sql, period, skill ?? allTurns.skill, version);
  const counted = new Map<number, Counts>(rows.map((row) => [row.at, row]));
  const points: ({ at: number } & Metrics)[] = [];
  for (let at = period.from.getTime(); at <= now; at += grains[period.grain]) {
    points.push({ at, ...metricsOf(counted.get(at) ?? noCounts()) });
  }
  return { grain: period.grain, points };
}
