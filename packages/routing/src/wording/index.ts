import { type Entity, inLocale, type Locale, type SkillCard } from "@skillbus/protocol";
import { en, type Wording } from "./en.ts";
import { zh } from "./zh.ts";

export const wording: Record<Locale, Wording> = { en, zh };

const spaced = (name: string) => name.replaceAll("_", " ");

export function titleOf(card: SkillCard, locale: Locale): string {
  return inLocale(card.title, locale) ?? spaced(card.name);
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

export function numbered(options: Entity[]): string {
  return options.map(({ summary }, index) => `${index + 1}. ${summary}`).join("\n");
}
