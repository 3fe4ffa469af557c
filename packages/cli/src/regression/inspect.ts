import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Domain } from "@skillbus/skill";
import {
  type CompiledSkill,
  checkRegistry,
  compileDomain,
  describeProblem,
  type Problem,
} from "@skillbus/skill/engine";
import { loadFolder } from "@skillbus/worker";

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const nearby = (file: string) => (file.startsWith(process.cwd() + sep) ? relative(process.cwd(), file) : file);

/** The built-in domain whose own skills and tests are at this path. */
export function builtInAt(path: string, builtIn: Domain[]): Domain | undefined {
  const inside = (url: URL) => (realpathSync(path) + sep).startsWith(realpathSync(fileURLToPath(url)) + sep);
  return builtIn.find(({ tests }) => [tests ?? []].flat().some(inside));
}

/** Compiles the folders' skills as a worker would, but with no secret needed. `own` leaves out the built-in skills. */
export async function inspectFolders(
  folders: string[],
  builtIn: Domain[],
): Promise<{ own: CompiledSkill[]; problems: Problem[] }> {
  const problems: Problem[] = [];
  let domains = builtIn;
  for (const folder of folders) {
    const loaded = await loadFolder(folder, domains);
    problems.push(...loaded.problems);
    domains = loaded.domains;
  }

  const skills: CompiledSkill[] = [];
  for (const domain of domains) {
    const compiled = await compileDomain(domain, { env: {} });
    skills.push(...compiled.skills);
    problems.push(...compiled.problems);
  }
  problems.push(...checkRegistry(skills, { complete: true }));

  const roots = folders.map((folder) => realpathSync(folder) + sep);
  const isOwn = (file: string | undefined) => roots.some((root) => file?.startsWith(root));
  const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
  const shipped = new Set(
    skills.filter(({ card, origin }) => !isOwn(origin?.file) && builtIn.some(({ name }) => name === card.domain)),
  );
  // A built-in skill may name one of a domain that was left out, which is no fault of the folder.
  const isShipped = ({ file, skill }: Problem) =>
    [...shipped].some(({ card, origin }) => card.name === skill && origin?.file === file);
  return {
    own: skills.filter((skill) => !shipped.has(skill)),
    problems: [...distinct.values()].filter((problem) => !isShipped(problem)),
  };
}

export function printProblems(problems: Problem[]): void {
  for (const problem of problems)
    console.log(describeProblem({ ...problem, file: problem.file && nearby(problem.file) }));
}
