import { z } from "zod";

export const Locale = z.enum(["en", "zh"]);
export type Locale = z.infer<typeof Locale>;

/** Text in each language. Readers fall back to whichever language is there. */
export const Localized = z.partialRecord(Locale, z.string());
export type Localized = z.infer<typeof Localized>;

export function inLocale(text: Localized | undefined, locale: Locale): string | undefined {
  return text?.[locale] ?? text?.en ?? text?.zh;
}

/** Domain and app names become subject tokens, NATS users and Postgres roles, so they stay plain. */
export const DomainName = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, "must be 1 to 40 lower-case letters, digits or _, starting with a letter");
export const AppName = DomainName;

export const SkillName = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,63}$/, "must be 1 to 64 lower-case letters, digits or _, starting with a letter");

export const ConversationId = z
  .string()
  .regex(/^[^\s.*>\p{Cc}\p{Cs}]{1,200}$/u, "must be 1 to 200 characters with no dot, space, * or >")
  // For the API description, since few of its readers know Unicode classes.
  .meta({ pattern: "^[^\\s.*>\\x00-\\x1f\\x7f-\\x9f]{1,200}$" });

export const Params = z.record(z.string(), z.unknown());
export type Params = z.infer<typeof Params>;
