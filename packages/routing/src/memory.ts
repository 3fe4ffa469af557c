import type { Entity } from "@skillbus/protocol";
import type { Mention, OpenQuestion, Question } from "./types.ts";

const CONFIRMATION_MS = 10 * 60_000;
const QUESTION_MS = 30 * 60_000;
const MENTIONS = 5;
/** As many things as one list or question keeps. */
export const LIST_LENGTH = 12;

export function opened(question: Question, now: number): OpenQuestion {
  return { ...question, expiresAt: now + (question.kind === "confirm" ? CONFIRMATION_MS : QUESTION_MS) };
}

const clip = (text: string, length: number) =>
  text.length <= length ? text : `${text.slice(0, length).toWellFormed()}…`;

export function shortened(entities: Entity[]): Entity[] {
  return entities
    .slice(0, LIST_LENGTH)
    .map((entity) => ({ ...entity, label: clip(entity.label, 80), summary: clip(entity.summary, 160) }));
}

/** Puts a result in front. One list is kept, and what it says of a thing follows later results about that thing. */
export function mentioning(earlier: Mention[] | undefined, skill: string, shown: Entity[]): Mention[] {
  const entities = shortened(shown);
  const newer = (old: Entity) => entities.find(({ param, id }) => param === old.param && id === old.id);
  const mentions: Mention[] = [shown.length > LIST_LENGTH ? { skill, entities, cut: true } : { skill, entities }];
  for (const mention of earlier ?? []) {
    if (mentions.length === MENTIONS) break;
    const [first, second] = mention.entities;
    if (second && entities.length === 1) {
      mentions.push({ ...mention, entities: mention.entities.map((old) => newer(old) ?? old) });
    } else if (first && !second && !newer(first)) mentions.push(mention);
  }
  return mentions;
}
