import { UsageError } from "@skillbus/runtime";
import { checkInterface, type Problem } from "@skillbus/skill/engine";
import { loadBuiltIn } from "../built-in.ts";
import { counted, inspectFolders, printProblems } from "./inspect.ts";

interface Options {
  against?: string;
  builtIn: string[];
  json?: boolean;
}

export async function runCheck(folders: string[], { against, builtIn, json }: Options): Promise<void> {
  const domains = await loadBuiltIn(builtIn);
  const { own, problems } = await inspectFolders(folders, domains);
  if (own.length + problems.length === 0) throw new UsageError(`There is no skill in ${folders.join(" or ")}.`);
  if (against) {
    const released = await inspectFolders([against], domains, { complete: false });
    problems.push(...own.flatMap((skill): Problem | [] => checkInterface(skill, released.own) ?? []));
    for (const problem of released.problems.filter(({ severity }) => severity === "error")) {
      problems.push({ ...problem, severity: "warning", message: `cannot be compared: ${problem.message}` });
    }
  }

  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (errors > 0) process.exitCode = 1;
  if (json) {
    const skills = own.map(({ card: { name, version, domain }, origin }) => ({
      name,
      version,
      domain,
      file: origin?.file,
    }));
    console.log(JSON.stringify({ skills, problems }));
    return;
  }
  printProblems(problems);
  console.log(
    `${counted(own.length, "skill")} loaded, ${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}.`,
  );
}
