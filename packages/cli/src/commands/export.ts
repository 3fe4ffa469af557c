import { Command } from "commander";
import type { ExportOptions } from "../agent-skills/export-skills.ts";

export const exportCommand = new Command("export")
  .summary("Write skills as Agent Skills SKILL.md files")
  .description("Write a SKILL.md for each skill, which teaches an agent to call it through skillbus's MCP server.")
  .argument("[skills...]", "names (default: all in --skills, or else all that are built in)")
  .option("--skills <folder>", "a folder of your own skills")
  .option("--out <folder>", "gets one folder a skill", "agent-skills")
  .option("--force", "replace a SKILL.md that differs")
  .option("--json", "print the files as JSON")
  .action(async (names: string[], options: ExportOptions & { json?: boolean }) => {
    const { exportSkills } = await import("../agent-skills/export-skills.ts");
    const files = await exportSkills(names, options);
    console.log(options.json ? JSON.stringify({ files }) : files.map((file) => `wrote ${file}`).join("\n"));
  });
