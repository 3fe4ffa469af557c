import { digestOf } from "@skillbus/protocol";
import { type CompiledSkill, checkInterface, type Problem, problemWith } from "@skillbus/skill/engine";

const RETIRED_PER_SKILL = 20;

export interface Edition {
  skill: CompiledSkill;
  /** The digest of its card, as a router will compute it. */
  digest: string;
}

const idOf = ({ card }: CompiledSkill) => `${card.name} ${card.version}`;

/** Every edition of a domain's skills that the worker can run: offered, proposed to the routers, or kept for work begun on it. */
export class Library {
  #accepted: Edition[] = [];
  #proposed: Edition[] = [];
  #retired: Edition[] = [];
  #byId = new Map<string, CompiledSkill[]>();

  /** What to advertise. */
  get offered(): Edition[] {
    return this.#proposed;
  }

  get hasAccepted(): boolean {
    return this.#accepted.length > 0;
  }

  /** With a `shape`, only an edition that can carry on a journal written by that shape. */
  find(name: string, version: string, shape?: string): CompiledSkill | undefined {
    const editions = this.#byId.get(`${name} ${version}`);
    return shape === undefined ? editions?.[0] : editions?.find((skill) => skill.shape === shape);
  }

  /** Takes a fresh compilation. A skill with an error in `problems` stays as it last was. Returns the problems that it finds itself. */
  propose(skills: CompiledSkill[], problems: Problem[]): Problem[] {
    const found = skills.flatMap((skill) => checkInterface(skill, this.#byId.get(idOf(skill)) ?? []) ?? []);
    const all = [...problems, ...found];
    const editions = skills
      .filter((skill) => !all.some((problem) => isErrorIn(skill, problem) && problem.skill === skill.card.name))
      .map((skill) => ({ skill, digest: digestOf(JSON.parse(JSON.stringify(skill.card))) }));
    this.#proposed = this.#withLastGood(editions, all);
    // The routers have nothing to judge in an edit that leaves the card as it was.
    const known = new Set(this.#accepted.map(({ digest }) => digest));
    if (editions.every(({ digest }) => known.has(digest))) this.accept();
    else this.#index();
    return found;
  }

  /** Withdraws the editions that a router refused. */
  refuse(refused: { digest: string; reason: string }[]): Problem[] {
    const reasons = new Map(refused.map(({ digest, reason }) => [digest, reason]));
    const problems = this.#proposed.flatMap(({ skill, digest }) =>
      reasons.has(digest) ? problemWith(skill, [], reasons.get(digest) ?? "") : [],
    );
    this.#accepted = this.#accepted.filter(({ digest }) => !reasons.has(digest));
    this.#proposed = this.#withLastGood(
      this.#proposed.filter(({ digest }) => !reasons.has(digest)),
      problems,
    );
    this.#index();
    return problems;
  }

  /** The routers have taken all that is offered. */
  accept(): void {
    if (this.#accepted === this.#proposed) return;
    const seen = new Set(this.#proposed.map(({ skill }) => `${idOf(skill)} ${skill.shape}`));
    const counts = new Map<string, number>();
    this.#retired = [...this.#accepted, ...this.#retired].filter(({ skill }) => {
      const id = `${idOf(skill)} ${skill.shape}`;
      const count = counts.get(skill.card.name) ?? 0;
      if (seen.has(id) || count === RETIRED_PER_SKILL) return false;
      seen.add(id);
      counts.set(skill.card.name, count + 1);
      return true;
    });
    this.#accepted = this.#proposed;
    this.#index();
  }

  #withLastGood(editions: Edition[], problems: Problem[]): Edition[] {
    const present = new Set(editions.map(({ skill }) => idOf(skill)));
    const isBroken = (skill: CompiledSkill) => problems.some((problem) => isErrorIn(skill, problem));
    return [...editions, ...this.#accepted.filter(({ skill }) => !present.has(idOf(skill)) && isBroken(skill))];
  }

  #index(): void {
    this.#byId = new Map();
    for (const { skill } of new Set([...this.#accepted, ...this.#proposed, ...this.#retired])) {
      this.#byId.set(idOf(skill), [...(this.#byId.get(idOf(skill)) ?? []), skill]);
    }
  }
}

function isErrorIn({ card, origin }: CompiledSkill, { severity, file, skill }: Problem): boolean {
  return severity === "error" && (origin ? file === origin.file : !file && skill === card.name);
}
