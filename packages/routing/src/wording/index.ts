import { fold, readMood, readOpening } from "@skillbus/language";
import { type Entity, inLocale, type Locale, type Outcome, type SkillCard } from "@skillbus/protocol";
import { shortened } from "../memory.ts";
import type { Scene } from "../scene.ts";
import type { Gap } from "../types.ts";
import { en, type Wording } from "./en.ts";
import { zh } from "./zh.ts";

export const wording: Record<Locale, Wording> = { en, zh };

const spaced = (name: string) => name.replaceAll("_", " ");

/** With no title in Chinese, a Chinese trigger with no values says more than the skill's English name. */
export function titleOf(card: SkillCard, locale: Locale): string {
  return (
    card.title?.[locale] ??
    (locale === "zh" ? chineseNameOf(card) : undefined) ??
    inLocale(card.title, locale) ??
    spaced(card.name)
  );
}

function chineseNameOf({ triggers }: SkillCard): string | undefined {
  // A trigger that reports or asks would not fit into "Do you want to…?".
  const commands = triggers
    .filter((trigger) => /^\p{Script=Han}{2,12}$/u.test(trigger) && ["bare", "request"].includes(readMood(trigger)))
    .map((trigger) => trigger.slice(readOpening(fold(trigger), ["asking"]).end));
  return commands.find(Boolean);
}

export function labelOf(card: SkillCard, param: string, locale: Locale): string {
  const { label, description } = card.parameters.properties[param] ?? {};
  const isName = description !== undefined && /^[^.,;:()，。]{1,30}$/.test(description);
  return inLocale(label, locale) ?? (isName ? description.replace(/^the /i, "") : spaced(param));
}

export function questionFor(card: SkillCard, param: string, locale: Locale): string {
  const { ask, enum: choices } = card.parameters.properties[param] ?? {};
  const listed = choices && choices.length <= 10 ? ` (${choices.join(" / ")})` : "";
  return inLocale(ask, locale) ?? wording[locale].ask(labelOf(card, param, locale)) + listed;
}

export const timeInWords = (at: string, { locale, turn }: Scene) =>
  new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short", timeZone: turn.timezone });

/** The question for a value, saying what was wrong with the words given for it. */
export function askFor(card: SkillCard, param: string, gap: Gap | undefined, scene: Scene): string {
  const { locale } = scene;
  const say = wording[locale];
  const { reason = "missing", readings = [] } = gap ?? {};
  if (readings.length > 1) return say.whichTime(readings.map((at) => timeInWords(at, scene)));
  if (reason === "several" || reason === "needs_hour" || reason === "needs_day") return say[reason];
  const question = questionFor(card, param, locale);
  return reason === "missing" ? question : `${say[reason](labelOf(card, param, locale))} ${question}`;
}

/** An outcome's text, and the values to choose from where it turned one down. */
export function withOptions({ text, error, entities }: Outcome): string {
  return error?.param && entities.length > 0 ? `${text}\n${numbered(shortened(entities))}` : text;
}

export function numbered(options: Entity[]): string {
  return options.map(({ summary }, index) => `${index + 1}. ${summary}`).join("\n");
}
