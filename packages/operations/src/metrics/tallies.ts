import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { z } from "zod";
import { type Counts, counters, noCounts } from "./counts.ts";

export const grains = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
export type Grain = keyof typeof grains | "ever";

export interface Version {
  skill: string;
  version: string;
}

/** The key under which every turn is counted once, whatever its skills. */
export const allTurns: Version = { skill: "", version: "" };

export interface Tally extends Version, Counts {
  grain: Grain;
  since: string;
}

export const Window = z
  .string()
  .toLowerCase()
  .regex(/^[1-9]\d{0,2}[mhd]$/, "must be a number of minutes, hours or days, such as 30m, 24h or 7d");

export interface Period {
  grain: Grain;
  from: Date;
}

/** A window starts on a whole minute, hour or day (UTC), so that reading it sums at most a few hundred periods. */
export function periodOf(window: string, now: number): Period & { grain: keyof typeof grains } {
  const unit = window.endsWith("m") ? grains.minute : window.endsWith("h") ? grains.hour : grains.day;
  const ms = Number.parseInt(window, 10) * unit;
  const grain = ms <= 3 * grains.hour ? "minute" : ms <= 7 * grains.day ? "hour" : "day";
  return { grain, from: new Date(Math.floor((now - ms) / grains[grain]) * grains[grain]) };
}

const bands = noCounts().latency.map((_, index) => `latency[${index + 1}]`);
const additions = `${counters.map((name) => `${name} = old.${name} + excluded.${name}`)},
  latency = array[${bands.map((band) => `old.${band} + excluded.${band}`)}]`;
const sums = `${counters.map((name) => `sum(${name}::float8) as ${name}`)},
  array[${bands.map((band) => `sum(${band}::float8)`)}] as latency`;

export async function addTallies(tx: Sql, tallies: Tally[]): Promise<void> {
  await tx`
    insert into skillbus.tallies as old
    select * from json_populate_recordset(null::skillbus.tallies, ${toJson(tallies)}::json)
    on conflict (grain, since, skill, version) do update set ${tx.unsafe(additions)}`;
}

export function countsByVersion(sql: Sql, { grain, from }: Period): Promise<(Version & Counts)[]> {
  return sql<(Version & Counts)[]>`
    select skill, version, ${sql.unsafe(sums)} from skillbus.tallies
    where grain = ${grain} and since >= ${from.toISOString()} group by skill, version order by skill, version`;
}

/** One skill's counts for each period, over all of its versions unless one is named. */
export function countsByTime(sql: Sql, { grain, from }: Period, skill: string, version?: string) {
  return sql<({ at: number } & Counts)[]>`
    select extract(epoch from date_trunc(${grain}, since, 'UTC'))::float8 * 1000 as at, ${sql.unsafe(sums)}
    from skillbus.tallies
    where grain = ${grain} and since >= ${from.toISOString()} and skill = ${skill}
      ${version === undefined ? sql`` : sql`and version = ${version}`}
    group by 1`;
}

/** What a version has done since it entered its present stage, as far back as the period reaches. */
export async function countsAtStage(sql: Sql, { skill, version }: Version, { grain, from }: Period): Promise<Counts> {
  const [counts] = await sql<Counts[]>`
    select ${sql.unsafe(sums)} from skillbus.tallies
    where grain = ${grain} and skill = ${skill} and version = ${version} and since >= greatest(
      ${from.toISOString()}::timestamptz,
      (select date_trunc('milliseconds', staged_at) from skillbus.skills where name = ${skill} and version = ${version}))
    group by skill`;
  return counts ?? noCounts();
}
