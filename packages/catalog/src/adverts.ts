import { type Advert, type AdvertAnswer, digestOf, interfaceOf, type SkillCard, toJson } from "@skillbus/protocol";
import type { Database } from "@skillbus/runtime";
import type { Sql } from "@skillbus/store";
import validVersion from "semver/functions/valid.js";
import type { Stage } from "./stages.ts";

/** Takes one heartbeat. `domain` comes from the subject, which NATS lets only that domain's workers publish to. */
export async function takeAdvert(
  { sql }: Database,
  domain: string,
  advert: Advert,
  firstStage: Stage,
): Promise<AdvertAnswer> {
  const refused: AdvertAnswer["refused"] = [];
  for (const card of advert.cards) {
    const reason = await sql.begin((tx) => acceptCard(tx, domain, card, firstStage));
    if (reason) refused.push({ digest: digestOf(card), reason });
  }

  const digests = advert.digests.filter((digest) => !refused.some((card) => card.digest === digest)).sort();
  const wanted = await recordAdvert(sql, domain, digests);
  return { wanted, refused, stored: await syncDefinitions(sql, domain, advert) };
}

/** Returns why not, if the card is refused. */
async function acceptCard(tx: Sql, domain: string, card: SkillCard, firstStage: Stage): Promise<string | undefined> {
  const { name, version } = card;
  if (card.domain !== domain) return `${name} says its domain is ${card.domain}, but a ${domain} worker advertised it.`;
  if (!validVersion(version)) return `${name}: the version must look like 1.0.0.`;

  // Two domains that claim one name at the same moment must see each other.
  await tx`select pg_advisory_xact_lock(hashtext('skillbus.skills'))`;
  const known = await tx<{ version: string; domain: string; interface: string }[]>`
    select version, domain, interface from skillbus.skills where name = ${name}`;
  const owner = known.find((other) => other.domain !== domain)?.domain;
  if (owner) return `${name} already belongs to the domain ${owner}. Choose another name.`;
  if (known.some((other) => other.version === version && other.interface !== interfaceOf(card))) {
    return `${name} ${version} changes its parameters or effect. Raise its version.`;
  }

  const digest = digestOf(card);
  await tx`insert into skillbus.cards values (${digest}, ${toJson(card)}) on conflict do nothing`;
  await tx`
    insert into skillbus.skills (name, version, domain, digest, interface, stage)
    values (${name}, ${version}, ${domain}, ${digest}, ${interfaceOf(card)}, ${firstStage})
    on conflict (name, version) do update set digest = excluded.digest`;
  return undefined;
}

/** Records the advert if all its cards are known, and otherwise returns the digests of the others. */
async function recordAdvert(sql: Sql, domain: string, digests: string[]): Promise<string[]> {
  const digest = digestOf(digests);
  const heardBefore = await sql`
    update skillbus.adverts set last_seen = now(),
      first_seen = case when last_seen < now() - interval '3 s' then now() else first_seen end
    where domain = ${domain} and digest = ${digest}`;
  if (heardBefore.count > 0) return [];

  const missing = await sql<{ digest: string }[]>`
    select digest from json_array_elements_text(${toJson(digests)}) as listed (digest)
    where not exists (select from skillbus.cards c where c.digest = listed.digest and card->>'domain' = ${domain})`;
  if (missing.length > 0) return missing.map((row) => row.digest);
  await sql`
    insert into skillbus.adverts (domain, digest, cards) values (${domain}, ${digest}, ${toJson(digests)})
    on conflict do nothing`;
  await sql`delete from skillbus.adverts where domain = ${domain} and last_seen < now() - interval '1 hour'`;
  return [];
}

/** Hands over the stored definitions where the worker's are out of date, and otherwise notes which it cannot load. */
async function syncDefinitions(sql: Sql, domain: string, advert: Advert): Promise<AdvertAnswer["stored"]> {
  const rows = await sql<{ name: string; digest: string; problem: string | null }[]>`
    select name, md5(yaml) as digest, problem from skillbus.definitions where domain = ${domain} order by name`;
  const revision = digestOf(rows.map(({ name, digest }) => [name, digest]));
  if (revision !== advert.revision) {
    const definitions = await sql<{ name: string; yaml: string }[]>`
      select name, yaml from skillbus.definitions where domain = ${domain} order by name`;
    return { revision, definitions };
  }
  for (const { name, digest, problem: noted } of rows) {
    const problem = advert.broken.find((broken) => broken.name === name)?.problem ?? null;
    if (problem === noted) continue;
    await sql`update skillbus.definitions set problem = ${problem} where name = ${name} and md5(yaml) = ${digest}`;
  }
  return undefined;
}
