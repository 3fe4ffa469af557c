import { DomainName, SkillName } from "@skillbus/protocol";
import { parse } from "yaml";
import { z } from "zod";
import { audit } from "./audit.ts";
import type { Operations } from "./context.ts";
import { Declined } from "./errors.ts";

/** A domain's files reach its workers in one NATS message, which holds 1 MiB by default. */
const DOMAIN_BYTES = 700_000;

export interface Definition {
  name: string;
  domain: string;
  yaml: string;
  /** Why the domain's worker could not load it. The last good version is served meanwhile. */
  problem: string | null;
  updatedAt: string;
}

const Head = z.object({
  skill: z.looseObject({ name: SkillName, domain: DomainName }),
  tools: z.undefined("a stored skill may use only the tools that its worker already has").optional(),
});

/** Reads only enough to know whose file it is. The worker checks the rest, against its own tools. */
function readHead(yaml: string): z.infer<typeof Head>["skill"] {
  const head = Head.safeParse(parseYaml(yaml));
  if (head.success) return head.data.skill;
  const [issue] = head.error.issues;
  throw new Declined("invalid", `${issue?.path.join(".") || "yaml"}: ${issue?.message}`);
}

function parseYaml(yaml: string): unknown {
  try {
    return parse(yaml, { merge: true, logLevel: "error" });
  } catch (error) {
    throw new Declined("invalid", `yaml: ${(error as Error).message}`);
  }
}

export async function listDefinitions({ sql }: Operations): Promise<{ definitions: Definition[] }> {
  const definitions = await sql<Definition[]>`
    select name, domain, yaml, problem, to_json(updated_at) as "updatedAt" from skillbus.definitions order by name`;
  return { definitions };
}

export async function storeDefinition({ sql, catalog }: Operations, file: string, actor: string) {
  const yaml = file.replace(/\r\n?/g, "\n");
  const { name, domain } = readHead(yaml);
  await catalog.refresh();
  const cards = [...catalog.current.skills.values()].flatMap(({ versions }) => versions.map(({ card }) => card));
  if (!cards.some((card) => card.domain === domain)) {
    throw new Declined("invalid", `skill.domain: no worker has advertised the domain ${domain}.`);
  }
  const owner = cards.find((card) => card.name === name && card.domain !== domain)?.domain;
  if (owner) throw new Declined("conflict", `skill.name: ${name} belongs to the domain ${owner}.`);

  await sql.begin(async (tx) => {
    await tx`
      insert into skillbus.definitions as old (name, domain, yaml) values (${name}, ${domain}, ${yaml})
      on conflict (name) do update set domain = excluded.domain, yaml = excluded.yaml, updated_at = now(),
        problem = case when old.yaml = excluded.yaml then old.problem end`;
    // The write above has locked the catalog's revision, so no other store can slip past this sum.
    const [{ bytes }] = await tx<[{ bytes: number }]>`
      select sum(octet_length(to_json(yaml)::text))::int as bytes from skillbus.definitions where domain = ${domain}`;
    if (bytes > DOMAIN_BYTES) {
      const excess = `${bytes} bytes, and the limit is ${DOMAIN_BYTES}`;
      throw new Declined("conflict", `The files of ${domain} would hold ${excess}. Remove one, or serve a folder.`);
    }
    await audit(tx, actor, "store_definition", name, { domain, yaml });
  });
  return { name, domain };
}

export async function removeDefinition({ sql }: Operations, name: string, actor: string) {
  await sql.begin(async (tx) => {
    const { count } = await tx`delete from skillbus.definitions where name = ${name}`;
    if (count === 0) throw new Declined("not_found", `No definition is stored for ${name}.`);
    await audit(tx, actor, "remove_definition", name);
  });
  return { removed: name };
}
