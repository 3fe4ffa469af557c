import type { Snapshot } from "@skillbus/catalog";
import type { SkillListing } from "@skillbus/protocol";

const EXAMPLES = 4;

/** The skills on offer to a user or, with none, to everyone. */
export function listSkills(snapshot: Snapshot, userId?: string): SkillListing[] {
  return snapshot.advertised(userId).map((card) => {
    const { name, version, domain, description, parameters, effect, title, guests, verified, scopes } = card;
    // Taken from the skill's tests, because its triggers include what real users wrote.
    const examples = card.cases.filter(({ skill }) => skill === name).map(({ text }) => text);
    return {
      ...{ name, version, domain, description, parameters, effect, title, guests, verified, scopes },
      examples: examples.slice(0, EXAMPLES),
    };
  });
}
