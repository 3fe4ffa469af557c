import { readFileSync } from "node:fs";
import { defineDomain } from "../define/domain.ts";
import { compileDomain } from "../load/compile-domain.ts";
import { describeProblem } from "../load/problem.ts";
import { parseSkillFile } from "../load/skill-file.ts";
import { McpServers } from "../tools/mcp.ts";

export const pickupYaml = readFileSync(new URL("send_pickup_code.txt", import.meta.url), "utf8");

/** Loads YAML texts and TypeScript skills as one domain, and gives its problems as they would be printed. */
export async function load(...sources) {
  const readings = sources.map((source, index) =>
    typeof source === "string" ? parseSkillFile(source, `${index}.yaml`) : { content: source, problems: [] },
  );
  const domain = defineDomain({ name: "parcels", skills: readings.flatMap(({ content }) => content ?? []) });
  const { skills, problems } = await compileDomain(domain, { env: {}, mcp: new McpServers() });
  return { skills, problems: [...readings.flatMap((reading) => reading.problems), ...problems].map(describeProblem) };
}
