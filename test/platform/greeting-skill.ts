/** The source of a skill in a domain of its own, as a user would write it. */
export const greetingSkill = `
import { defineSkill } from "skillbus";

export const greetVisitor = defineSkill({
  name: "greet_visitor",
  domain: "lobby",
  effect: "read",
  description: "Greet the visitor by name.",
  run: async (_params, { user }) => ({ name: user.id }),
  reply: "Hello, {result.name}.",
});
`;
