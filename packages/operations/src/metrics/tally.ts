import type { Explanation } from "@skillbus/protocol";
import type { RunRecord } from "@skillbus/store";
import { addCounts, type Counts, latencyBounds, noCounts } from "./counts.ts";
import { allTurns, type Grain, grains, type Tally, type Version } from "./tallies.ts";

export interface CountedTurn {
  why: Explanation | null;
  runs: RunRecord[] | null;
  /** Epoch milliseconds. */
  finishedAt: number;
  ms: number;
}

export interface StagedVersion extends Version {
  stage: string;
  /** Epoch milliseconds. */
  stagedAt: number;
}

/** A skill's versions, newest first. */
export type VersionsOf = (skill: string) => StagedVersion[];

type CountsOf = (version: Version) => Counts;

/** Sums turns into every period that holds them. */
export function tallyTurns(turns: CountedTurn[], versionsOf: VersionsOf): Tally[] {
  const minutes = new Map<string, Version & { since: number; counts: Counts }>();
  for (const turn of turns) {
    countTurn(turn, versionsOf, ({ skill, version }) => {
      const since = startOf("minute", turn.finishedAt, { skill, version });
      const key = `${since} ${skill} ${version}`;
      const minute = minutes.get(key) ?? { skill, version, since, counts: noCounts() };
      minutes.set(key, minute);
      return minute.counts;
    });
  }

  const tallies = new Map<string, Tally>();
  for (const { counts, since: minute, ...version } of minutes.values()) {
    for (const grain of ["minute", "hour", "day", "ever"] as const) {
      const since = new Date(startOf(grain, minute, version)).toISOString();
      const key = `${grain} ${since} ${version.skill} ${version.version}`;
      const tally = tallies.get(key) ?? { grain, since, ...version, ...noCounts() };
      tallies.set(key, tally);
      addCounts(tally, counts);
    }
  }
  return [...tallies.values()];

  /** A change of stage splits a period, so that a gate never judges a stage by the turns of the one before. */
  function startOf(grain: Grain, time: number, { skill, version }: Version): number {
    if (grain === "ever") return 0;
    const stagedAt = versionsOf(skill).find((known) => known.version === version)?.stagedAt ?? 0;
    return Math.max(time - (time % grains[grain]), stagedAt <= time ? stagedAt : 0);
  }
}

function countTurn({ why, runs, ms }: CountedTurn, versionsOf: VersionsOf, countsOf: CountsOf): void {
  for (const run of runs ?? []) {
    // A suspended run is counted by the later reply that ends it.
    if (run.status === "waiting") continue;
    for (const counts of [countsOf(run), countsOf(allTurns)]) {
      counts[run.status === "unknown" ? "failed" : run.status]++;
      for (const { attempts } of run.steps) counts.retries += Math.max(0, attempts - 1);
    }
  }
  if (!why) return;

  const band = latencyBounds.filter((bound) => ms > bound).length;
  for (const counts of new Set([allTurns, ...why.chosen, ...(runs ?? [])].map(countsOf))) {
    counts.turns++;
    counts.total_ms += Math.round(ms);
    counts.latency[band] = (counts.latency[band] ?? 0) + 1;
  }
  if (why.model) {
    for (const counts of [allTurns, ...why.chosen.slice(0, 1)].map(countsOf)) {
      counts.model_calls += why.model.calls;
      counts.input_tokens += why.model.inputTokens;
      counts.output_tokens += why.model.outputTokens;
    }
  }
  countPicks(why, versionsOf, countsOf);
}

function countPicks(why: Explanation, versionsOf: VersionsOf, countsOf: CountsOf): void {
  const add = (counter: "triggered" | "mistaken" | "fell_back" | "shadowed", version: Version) => {
    countsOf(version)[counter]++;
    countsOf(allTurns)[counter]++;
  };
  const { chosen, rejections, correction, shadow } = why;
  if (shadow) add("shadowed", shadow);
  // A skill in shadow is hidden only where no other version serves. Otherwise it would have had that version's turns.
  for (const { skill } of chosen) {
    const next = versionsOf(skill).find(({ stage }) => stage === "shadow");
    if (next && skill !== shadow?.skill) add("shadowed", next);
  }
  if (why.decidedBy === "invoke") return;

  const rejected = new Set(rejections.flatMap(({ skill }) => skill ?? []));
  for (const skill of new Set([...chosen.map((pick) => pick.skill), ...rejected])) {
    // A rejection names no version, and a model may name a skill that does not exist.
    const version =
      chosen.find((pick) => pick.skill === skill) ?? versionsOf(skill).find(({ stage }) => stage !== "shadow");
    if (!version) continue;
    add("triggered", version);
    if (rejected.has(skill)) add("fell_back", version);
  }

  if (!correction?.chosen || correction.chosen.skill === correction.wanted) return;
  // The first option of a "did you mean" was a pick too, though no earlier turn chose it.
  if (correction.kind === "did_you_mean") add("triggered", correction.chosen);
  if (correction.kind !== "declined") add("mistaken", correction.chosen);
  add("fell_back", correction.chosen);
}
