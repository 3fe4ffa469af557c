import { Command } from "commander";
import type { ImportOptions } from "../drafts/import-tools.ts";
import { commaList } from "../options.ts";

export const importCommand = new Command("import")
  .summary("Draft skills from an MCP server's tools or from OpenAI functions")
  .description("Write a draft skill file for each tool of an MCP server, or each function in a JSON or JSONL file.")
  .argument("<source...>", "a file of functions, an MCP server's URL or, with --stdio, its command")
  .requiredOption("--domain <name>", "the domain that the skills belong to")
  .option("--out <folder>", "where the drafts go; existing files are kept", "skills")
  .option("--stdio", "run the source as an MCP server")
  .option("--token-env <name>", "the variable that holds a bearer token")
  .option("--pass-env <names>", "variables that a --stdio server needs, with commas between them", commaList)
  .option("--json", "print the report as JSON")
  .addHelpText(
    "after",
    `
Examples:
  skillbus import functions.json --domain crm
  skillbus import https://crm.example.com/mcp --domain crm --token-env CRM_TOKEN
  skillbus import --domain crm --stdio -- node crm-server.js

Exits 1 when a draft needs an edit before it will load.`,
  )
  .action(async (source: string[], options: ImportOptions & { json?: boolean }) => {
    const { importTools } = await import("../drafts/import-tools.ts");
    const imported = await importTools(source, options);
    const { drafts, variables } = imported;
    if (drafts.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
    if (options.json) return console.log(JSON.stringify(imported));

    for (const { file, effect, written, problems } of drafts) {
      console.log(written ? `wrote ${file} (${effect})` : `kept  ${file}, which already exists`);
      for (const problem of problems) console.log(`  ${problem}`);
    }
    console.log("\nIn each draft, check the effect and add triggers.");
    if (variables.length > 0) console.log(`Set ${variables.join(" and ")} for the worker, in .env for example.`);
  });
