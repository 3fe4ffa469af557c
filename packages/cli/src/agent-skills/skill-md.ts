import { KEY_ARGUMENT, toTool } from "@skillbus/gateway/mcp-tools";
import { type Effect, inLocale, type SkillListing } from "@skillbus/protocol";
import { stringify } from "yaml";

/** The format's own limit. */
const DESCRIPTION_LENGTH = 1024;

const KEY_RULE = `Make up a new \`${KEY_ARGUMENT}\` for each thing the user asks for. To retry, repeat the call with the same key.`;
const rules: Record<Effect, string[]> = {
  read: ["It changes nothing, so it is safe to call again."],
  write: [KEY_RULE],
  irreversible: [
    KEY_RULE,
    "It cannot be undone. The user is shown the values and asked to confirm; you cannot confirm for them.",
  ],
};

/** Agent Skills allows single hyphens where skillbus has underscores. The folder must have this name too. */
export const agentSkillName = (name: string) => name.split("_").filter(Boolean).join("-");

export function toSkillMd(skill: SkillListing): string {
  const { name, version, domain, effect, description, title, examples, guests, verified, scopes } = skill;
  const letters = [...description.replace(/\s+/g, " ")];
  const frontMatter = {
    name: agentSkillName(name),
    description:
      letters.length > DESCRIPTION_LENGTH ? `${letters.slice(0, DESCRIPTION_LENGTH - 1).join("")}…` : letters.join(""),
    compatibility: "Needs a connection to the MCP server of a skillbus deployment that serves this skill.",
    metadata: { skill: name, version, domain, effect },
  };
  const needs = [verified ? "a verified user" : "a signed-in user", ...scopes.map((scope) => `the scope ${scope}`)];
  const steps = [
    "Take each value from the user's words or from an earlier result. Ask for one that is missing; never guess.",
    `Call the skillbus MCP tool \`${name}\`. The connection says who the user is.`,
    ...rules[effect],
    "Read `status`. Only `done` means that it was done. Pass `text` on to the user, whatever the status.",
  ];
  const sections = [
    `---\n${stringify(frontMatter, { lineWidth: 0 })}---`,
    `# ${(inLocale(title, "en") ?? name.replaceAll("_", " ")).replace(/^./, (first) => first.toUpperCase())}`,
    description,
    !guests && `It needs ${new Intl.ListFormat("en").format(needs)}.`,
    examples.length > 0 && `## Users say\n\n${examples.map((text) => `- ${JSON.stringify(text)}`).join("\n")}`,
    `## Steps\n\n${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`,
    `## Arguments\n\n\`\`\`json\n${JSON.stringify(toTool(skill).inputSchema, null, 2)}\n\`\`\``,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
