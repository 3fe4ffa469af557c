import { stringify } from "yaml";
import type { Review } from "./list.ts";

const INSTRUCTION = 'Name the skill that the message asks for, as JSON: {"skill": name or null}.';

/** A file for `skillbus test`. */
export function asRegressionCases(reviews: Review[]): string {
  const tests = reviews.map(({ phrase, message, wanted }) => ({
    name: `correction ${phrase} reaches ${wanted ?? "no skill"}`,
    turns: [{ say: message, expect: { skill: wanted } }],
  }));
  return stringify({ tests });
}

/** JSONL in the chat format of OpenAI's fine-tuning. */
export function asTrainingLines(reviews: Review[]): string {
  return reviews
    .map(({ message, wanted }) => {
      const messages = [
        { role: "system", content: INSTRUCTION },
        { role: "user", content: message },
        { role: "assistant", content: JSON.stringify({ skill: wanted }) },
      ];
      return `${JSON.stringify({ messages })}\n`;
    })
    .join("");
}
