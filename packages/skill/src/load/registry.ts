import { interfaceOf, type SkillCard } from "@skillbus/protocol";
import type { CompiledSkill } from "./compiled.ts";
import { findLookAlikes } from "./look-alikes.ts";
import { type Path, type Problem, problemWith } from "./problem.ts";

/**
 * The registry's rules that concern several skills. A worker sees one domain, so only with `complete` does a name
 * that is not here count as missing. The catalog withholds a skill until its dependencies are served.
 */
export function checkRegistry(skills: CompiledSkill[], { complete }: { complete: boolean }): Problem[] {
  const cards = new Map(skills.toReversed().map(({ card }) => [card.name, card]));
  const problems: Problem[] = [];
  for (const skill of skills) {
    const { card } = skill;
    const report = (at: Path, message: string) => problems.push(problemWith(skill, at, message));
    const owner = cards.get(card.name)?.domain;
    if (owner !== card.domain)
      report(["name"], `${card.name} already belongs to the domain ${owner}. Choose another name.`);

    for (const { name, at, wants } of referencesOf(card)) {
      const other = cards.get(name);
      const flaw = other
        ? wants?.(other)
        : complete && `there is no skill named ${name}. Correct the name, or check its folder too.`;
      if (flaw) report(at, flaw);
    }
    const circle = findCircle(card, cards);
    if (circle)
      report(
        [card.depends_on.includes(circle[1] ?? "") ? "depends_on" : "after"],
        `${circle.join(" waits for ")}. Remove one link.`,
      );
  }
  return [...problems, ...findLookAlikes(skills)];
}

/** Callers rely on a version's parameters and effect, so those may change only together with it. */
export function checkInterface(skill: CompiledSkill, earlier: CompiledSkill[]): Problem | undefined {
  const { name, version } = skill.card;
  const same = earlier.find(({ card }) => card.name === name && card.version === version);
  if (!same || interfaceOf(same.card) === interfaceOf(skill.card)) return undefined;
  return problemWith(skill, ["version"], `${name} ${version} changes its parameters or effect. Raise its version.`);
}

interface Reference {
  name: string;
  at: Path;
  /** Says what is wrong with the skill referred to, if anything. */
  wants?(other: SkillCard): string | false;
}

function referencesOf(card: SkillCard): Reference[] {
  const lacks = (other: SkillCard, param: string | undefined) =>
    param !== undefined &&
    !Object.hasOwn(other.parameters.properties, param) &&
    `${other.name} has no parameter ${param}. Name one that it has.`;
  return [
    ...(["depends_on", "after", "schedules"] as const).flatMap((key) =>
      (card[key] ?? []).map((name, index) => ({ name, at: [key, index] })),
    ),
    ...card.conflicts.map(({ skill, same }, index) => ({
      name: skill,
      at: ["conflicts", index],
      wants: (other: SkillCard) => lacks(other, same),
    })),
    ...Object.entries(card.parameters.properties).flatMap(([param, { candidates }]): Reference[] => {
      if (!candidates) return [];
      const wants = (other: SkillCard) =>
        other.effect === "read"
          ? lacks(other, candidates.search)
          : `${other.name} changes things, so it cannot list candidates. Name a skill that reads.`;
      return [{ name: candidates.skill, at: ["parameters", "properties", param, "candidates"], wants }];
    }),
  ];
}

function findCircle(start: SkillCard, cards: Map<string, SkillCard>): string[] | undefined {
  const routes = new Map([[start.name, [start.name]]]);
  for (const [name, route] of routes) {
    const card = name === start.name ? start : cards.get(name);
    for (const next of card ? [...card.depends_on, ...card.after] : []) {
      if (next === start.name) return [...route, next];
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return undefined;
}
