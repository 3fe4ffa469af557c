import { ANY_ID, languageOf } from "./plain.ts";
import type { Language, SlotDocument } from "./types.ts";

/** Marks a place where any words may stand. */
export const GAP = "\u2063";

const SLOT = /\{(\w+)\}/g;

const TYPED: Record<string, Record<Language, string[]>> = {
  "date-time": {
    en: ["tomorrow at 9am", "at 5", "on friday at 3pm", "in 20 minutes", "tonight", "next monday", "every day at 8"],
    zh: ["明天早上八点", "下午3点", "周五", "半小时后", "今晚九点", "下周一上午十点", "每天7点"],
  },
  date: { en: ["tomorrow", "today", "friday", "next monday"], zh: ["明天", "今天", "周五", "下周一"] },
  time: { en: ["9am", "5:30"], zh: ["八点", "下午3点"] },
  phone: { en: ["5550100"], zh: ["13800000000"] },
  number: { en: ["2", "30", "three"], zh: ["2", "30", "两"] },
};

/**
 * A trigger as someone might type it. A slot for a time, number, id or choice gets such a value, a different one as
 * `turn` goes up. Any other slot is a `GAP` in `words`, and is called by its label in `sentence`.
 */
export function fillSlots(trigger: string, slots: Record<string, SlotDocument>, turn: number) {
  const language = languageOf(trigger);
  const fill = (otherwise: (name: string) => string) =>
    trigger.replace(SLOT, (_, name: string) => {
      const values = valuesOf(name, slots[name] ?? {}, language);
      return values[turn % values.length] ?? otherwise(name);
    });
  const words = fill(() => GAP);
  return {
    words,
    fixed: words.includes(GAP) ? trigger.replace(SLOT, GAP) : undefined,
    sentence: fill((name) => slots[name]?.label?.[language] ?? (language === "en" ? name.replaceAll("_", " ") : "")),
  };
}

function valuesOf(name: string, slot: SlotDocument, language: Language): string[] {
  const kind = slot.type === "integer" || slot.type === "number" ? "number" : (slot.format ?? "");
  if (Object.hasOwn(TYPED, kind)) return TYPED[kind]?.[language] ?? [];
  if (slot.enum) {
    const spoken = Object.values(slot.words ?? {}).flat();
    return [...spoken, ...slot.enum.map(String)].filter((word) => languageOf(word) === language);
  }
  // A thing labelled "task" is called by its name, and one labelled "order number" by its id.
  const called = Object.values(slot.label ?? { en: name.replaceAll("_", " ") }).join(" ");
  return slot.pattern || /\b(?:id|number|code)\b|号/i.test(called) ? [ANY_ID] : [];
}
