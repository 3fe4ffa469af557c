import { SkillCard } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import compareVersions from "semver/functions/compare-loose.js";
import type { Skill, SkillVersion } from "./snapshot.ts";
import type { Stage } from "./stages.ts";

/** A restart is shorter than this, and its intents wait for the worker meanwhile. */
const ADVERT_LIFE = "60 s";

/**
 * The adverts that speak for each domain: those heard within a few heartbeats of its latest. So a skill that was
 * taken out retires in seconds, while a silent domain keeps its last word for a day and is told as unavailable.
 */
export const currentAdverts = (sql: Sql) => sql`
  select domain, digest, cards, first_seen, latest > now() - ${ADVERT_LIFE}::text::interval as served
  from (select *, max(last_seen) over (partition by domain) as latest from skillbus.adverts) a
  where last_seen > latest - interval '3 s' and latest > now() - interval '1 day'`;

interface Row {
  card: unknown;
  stage: Stage;
  off: boolean;
  served: boolean | null;
  examples: { kind: "trigger" | "not_for"; text: string }[] | null;
}

export async function loadSkills(sql: Sql): Promise<Map<string, Skill>> {
  const rows = await sql<Row[]>`
    with advertised as (
      select distinct on (name, version) card->>'name' as name, card->>'version' as version, card, served
      from (${currentAdverts(sql)}) a, json_array_elements_text(a.cards) as listed (digest)
      join skillbus.cards c on c.digest = listed.digest
      order by name, version, first_seen desc
    )
    select coalesce(a.card, c.card) as card, stage, served, e.examples,
      exists (select from skillbus.switched_off o where o.name = s.name) as off
    from skillbus.skills s
    join skillbus.cards c using (digest)
    left join advertised a using (name, version)
    left join (
      select skill, json_agg(json_build_object('kind', kind, 'text', text) order by created_at) as examples
      from skillbus.examples group by skill
    ) e on e.skill = s.name
    order by s.name`;

  const skills = new Map<string, Skill>();
  for (const row of rows) {
    const version = toVersion(row);
    const { name } = version.card;
    const versions = [...(skills.get(name)?.versions ?? []), version];
    versions.sort((a, b) => compareVersions(b.card.version, a.card.version));
    skills.set(name, { name, off: row.off, versions });
  }
  return skills;
}

function toVersion({ card: stored, stage, served, examples }: Row): SkillVersion {
  const card = SkillCard.parse(stored);
  for (const { kind, text } of examples ?? []) card[kind === "trigger" ? "triggers" : "not_for"].push(text);
  return { card, stage, presence: served === null ? "retired" : served ? "served" : "absent" };
}
