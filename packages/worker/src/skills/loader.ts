import type { Advert, AdvertAnswer } from "@skillbus/protocol";
import type { Runtime } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import {
  checkRegistry,
  compileDomain,
  describeProblem,
  McpServers,
  type Problem,
  parseSkillFile,
  rehearse,
} from "@skillbus/skill/engine";
import { Library } from "./library.ts";

const STORED = "stored definition ";

/** Keeps a library in step with a domain's code, its files and the definitions stored through the admin API. */
export class Loader {
  readonly library = new Library();
  readonly #mcp = new McpServers();
  readonly #runtime: Pick<Runtime, "env" | "log">;
  #domain: Domain;
  #stored: AdvertAnswer["stored"];
  #problems: Problem[] = [];

  constructor(runtime: Pick<Runtime, "env" | "log">, domain: Domain) {
    this.#runtime = runtime;
    this.#domain = domain;
  }

  get problems(): Problem[] {
    return this.#problems;
  }

  /** What an advert says of the stored definitions. */
  get storedReport(): Pick<Advert, "revision" | "broken"> {
    const broken = (this.#stored?.definitions ?? []).flatMap(({ name }) => {
      const own = this.#problems.filter(({ severity, file }) => severity === "error" && file === STORED + name);
      return own.length > 0 ? { name, problem: own.map(describeProblem).join("\n") } : [];
    });
    return { revision: this.#stored?.revision, broken };
  }

  /** Not to be called while another load is under way. */
  async load({
    domain = this.#domain,
    stored = this.#stored,
  }: {
    domain?: Domain;
    stored?: AdvertAnswer["stored"];
  } = {}): Promise<void> {
    const readings = (stored?.definitions ?? []).map(({ name, yaml }) => readStored(name, yaml));
    const skills = [...domain.skills, ...readings.flatMap(({ content }) => content ?? [])];
    const compiled = await compileDomain(
      { ...domain, skills },
      { env: this.#runtime.env, mcp: domain.standIn ? undefined : this.#mcp },
    );
    const problems = [
      ...readings.flatMap((reading) => reading.problems),
      ...compiled.problems,
      ...checkRegistry(compiled.skills, { complete: false }),
    ];
    const known = new Set(this.library.offered.map(({ skill }) => skill.card.name));
    for (const skill of compiled.skills) {
      if (known.has(skill.card.name)) problems.push(...(await rehearse(skill, compiled.tests)));
    }
    this.#domain = domain;
    this.#stored = stored;
    this.#report([...problems, ...this.library.propose(compiled.skills, problems)]);
  }

  async takeStored(stored: NonNullable<AdvertAnswer["stored"]>): Promise<void> {
    // The first answer always brings the definitions, and most often there are none to compile.
    if (stored.definitions.length > 0 || this.#stored?.definitions.length) await this.load({ stored });
    else this.#stored = stored;
  }

  refuse(refused: AdvertAnswer["refused"]): void {
    this.#report([...this.#problems, ...this.library.refuse(refused)]);
  }

  close(): Promise<void> {
    return this.#mcp.close();
  }

  #report(problems: Problem[]): void {
    const known = new Set(this.#problems.map(describeProblem));
    for (const problem of problems) {
      const text = describeProblem(problem);
      if (!known.has(text)) this.#runtime.log[problem.severity === "error" ? "error" : "warn"](text);
    }
    this.#problems = problems;
  }
}

/** An admin key must not be a way to run commands, read the worker's secrets or reach its network. */
function readStored(name: string, yaml: string): ReturnType<typeof parseSkillFile> {
  const reading = parseSkillFile(yaml, STORED + name);
  if (!reading.content?.tools.length) return reading;
  const message = "tools: a stored definition may use only tools that its worker already has. Remove this section.";
  return {
    problems: [{ severity: "error", file: STORED + name, line: reading.content.origin?.lineOf(["tools"]), message }],
  };
}
