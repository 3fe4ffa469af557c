import { limits, SkillCard, TimeZone } from "@skillbus/protocol";
import { z } from "zod";
import { readJsonLines } from "./json-lines.ts";

/** Tools that export JSON write null for a missing value. */
const withoutNulls = (row: unknown) =>
  row && typeof row === "object" && !Array.isArray(row)
    ? Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null))
    : row;

/** A skill as a line of JSON. Nothing runs it, so any name will do, and it is a read unless it says otherwise. */
export const SkillLine = z.preprocess(
  withoutNulls,
  SkillCard.extend({
    name: z.string().trim().min(1),
    version: z.string().default("1.0.0"),
    domain: z.string().default(""),
    effect: SkillCard.shape.effect.default("read"),
    examples: z.array(z.string()).default([]),
  }).transform(({ examples, ...card }): SkillCard => ({ ...card, triggers: [...card.triggers, ...examples] })),
);

export const messageText = z.string().max(limits.textLength);

export const messageFields = {
  text: messageText,
  sentAt: z.iso
    .datetime({ offset: true, error: "must be a time with an offset, such as 2031-03-05T09:00:00+08:00" })
    .nullish(),
  timezone: TimeZone.nullish(),
};

export type Message = z.infer<z.ZodObject<typeof messageFields>>;

export function readSkills(file: string): Promise<SkillCard[]> {
  const seen = new Set<string>();
  const isNew = ({ name }: SkillCard) => !seen.has(name) && seen.add(name);
  return readJsonLines(file, SkillLine.refine(isNew, { path: ["name"], error: "an earlier line has the same name" }));
}
