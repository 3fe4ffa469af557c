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
export const shortPath = (file: string) =>
  file.startsWith(process.cwd() + sep) ? relative(process.cwd(), file) : file;

/** The built-in domain whose own skills and tests are at this path. */
export function builtInAt(path: string, builtIn: Domain[]): Domain | undefined {
  const inside = (url: URL) => (realpathSync(path) + sep).startsWith(realpathSync(fileURLToPath(url)) + sep);
  return builtIn.find(({ tests }) => [tests ?? []].flat().some(inside));
}

interface Inspection {
  /** The folders' skills. */
  own: CompiledSkill[];
  builtIn: CompiledSkill[];
  /** Only those that the folders cause. */
  problems: Problem[];
}

/**
 * Compiles the folders' skills as a worker would, but with no secret needed. With `complete` off, they may refer to
 * skills that are elsewhere.
 */
export async function inspectFolders(
  folders: string[],
  builtInDomains: Domain[],
  { complete = true } = {},
): Promise<Inspection> {
  const problems: Problem[] = [];
  // The built-in tests say nothing about the folders, and take longer to read than the built-in skills.
  let domains = builtInDomains.map((domain): Domain => ({ ...domain, tests: [] }));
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
  problems.push(...checkRegistry(skills, { complete }));

  const roots = folders.map((folder) => realpathSync(folder) + sep);
  const isBuiltIn = ({ card, origin }: CompiledSkill) =>
    builtInDomains.some(({ name }) => name === card.domain) && !roots.some((root) => origin?.file.startsWith(root));
  const builtIn = skills.filter(isBuiltIn);
  // A built-in skill may name one of a domain that was left out, which is no fault of the folder.
  const isOwn = ({ file, skill }: Problem) =>
    !builtIn.some(({ card, origin }) => card.name === skill && origin?.file === file);
  const distinct = new Map(problems.filter(isOwn).map((problem) => [describeProblem(problem), problem]));
  return { own: skills.filter((skill) => !isBuiltIn(skill)), builtIn, problems: [...distinct.values()] };
}

export function printProblems(problems: Problem[]): void {
  for (const problem of problems)
    console.log(describeProblem({ ...problem, file: problem.file && shortPath(problem.file) }));
}
