import type { SkillCard } from "@skillbus/protocol";
import type { Step } from "./compiled.ts";
import { Mistake, type Path } from "./problem.ts";
import type { Definition } from "./skill-schema.ts";

export const VAGUE_VERBS = ["handle", "process", "manage", "do", "perform", "execute", "deal"];

/** The registry's rules that one skill can break alone. */
export function checkCard(card: SkillCard): void {
  const mistakes: Mistake[] = [];
  const report = (at: Path, message: string) => mistakes.push(new Mistake(at, message));
  function needsParameter(name: string | undefined, at: Path): void {
    if (name === undefined || Object.hasOwn(card.parameters.properties, name)) return;
    report(at, `${name} is not a parameter. Declare it under parameters, or correct its name.`);
  }

  const [verb = ""] = card.name.split("_");
  if (!/^[a-z]+(_[a-z0-9]+)+$/.test(card.name))
    report(["name"], "must be verb_object in snake_case, such as cancel_order.");
  if (VAGUE_VERBS.includes(verb))
    report(["name"], `"${verb}" does not say what happens. Start with a precise verb, such as create, cancel or send.`);

  for (const [index, name] of card.parameters.required.entries())
    needsParameter(name, ["parameters", "required", index]);
  for (const [index, name] of card.needs_one_of.entries()) needsParameter(name, ["needs_one_of", index]);
  for (const [name, { relative_to }] of Object.entries(card.parameters.properties)) {
    needsParameter(relative_to, ["parameters", "properties", name, "relative_to"]);
  }
  for (const [index, trigger] of card.triggers.entries()) {
    for (const [, name] of trigger.matchAll(/\{(\w+)\}/g)) needsParameter(name, ["triggers", index]);
  }
  for (const key of ["depends_on", "after"] as const) {
    if (card[key].includes(card.name)) report([key], "a skill cannot wait for itself. Remove its name.");
  }
  for (const [index, { skill, same }] of card.conflicts.entries()) {
    needsParameter(same, ["conflicts", index, "same"]);
    if (skill === card.name && !same)
      report(["conflicts", index], "a skill can conflict with itself only on a value. Add `same`.");
    if (card.depends_on.includes(skill))
      report(["conflicts", index], `${skill} is also in depends_on. Remove one of the two.`);
  }
  if (mistakes.length > 0) throw new AggregateError(mistakes);
}

export function checkSteps(definition: Definition, card: SkillCard, steps: Step[]): void {
  for (const key of definition.steps ? (["check", "approval", "database", "idempotent", "timeout"] as const) : []) {
    if (definition[key] !== undefined)
      throw new Mistake([key], "goes with run. With steps, put it on a step or a tool.");
  }
  const stray = Object.keys(definition.pin).find((name) => !Object.hasOwn(card.parameters.properties, name));
  if (stray) throw new Mistake(["pin", stray], "is not a parameter. Declare it under parameters, or correct its name.");
  if (definition.effect !== "read") return;

  for (const [index, step] of steps.entries()) {
    const waits = step.kind === "approval" || step.fallback.some((way) => way !== "person");
    if (waits || step.calls.some(({ tool }) => tool.writes)) {
      throw new Mistake(
        ["steps", index],
        "a skill that reads keeps no record, so it cannot write or wait. Set effect to write.",
      );
    }
  }
}
