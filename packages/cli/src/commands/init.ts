import { Command } from "commander";
import { builtInOption } from "../options.ts";

export const initCommand = new Command("init")
  .summary("Start a project of your own skills")
  .description("Write a small project: a TypeScript skill, a YAML skill, their table and their tests.")
  .argument("[folder]", "made if needed; no file in it is overwritten", ".")
  .addOption(builtInOption())
  .option("--json", "print the files and scripts as JSON")
  .action(async (folder: string, { builtIn, json }: { builtIn: string[]; json?: boolean }) => {
    const { createProject } = await import("../starter/create-project.ts");
    const project = await createProject(folder, builtIn);
    if (json) return console.log(JSON.stringify(project));

    const { written, kept, scripts } = project;
    const lines = [
      ...written.map((name) => `wrote ${name}`),
      ...kept.map((name) => `kept  ${name}, which already exists`),
      "",
      folder === "." ? "Next:" : `Next, in ${folder}:`,
      `  ${scripts.test}`,
      `  ${scripts.dev}`,
      'and type "add hiking boots to my wishlist". `npm install` gives your editor the types.',
    ];
    console.log(lines.join("\n"));
  });
