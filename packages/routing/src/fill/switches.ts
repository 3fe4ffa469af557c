import { findPhrases, readClauses, readReply, readSwitches, type Span } from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { touches, within } from "../utterance.ts";
import { readChoices } from "./choices.ts";
import { findFrame } from "./frame.ts";
import type { Sheet } from "./sheet.ts";

/** How many characters before a thing's name a denial may stand: "no need for breakfast". */
const DENIAL_REACH = 12;

type Setting = Span & { value: boolean };

/** Reads booleans: from a yes or no, from the author's `words`, from the thing's name, or from "on" and "off". */
export function fillSwitches(sheet: Sheet): void {
  const slots = sheet.slots("boolean");
  for (const slot of slots) {
    const [first, ...others] = answered(slot, sheet) ?? settings(slot, sheet, slots.length === 1);
    if (!first) continue;
    // Free text is kept as typed, though a word in it sets a switch.
    const textStart = findFrame(sheet.profile, sheet.said)?.start ?? Number.POSITIVE_INFINITY;
    const pieces = [first, ...others].filter(({ start }) => start <= textStart);
    if (others.every(({ value }) => value === first.value)) sheet.quote(slot, first.value, first, pieces);
    else sheet.leaveOpen(slot.name, { reason: "unclear" });
    if (!within(first, sheet.said.head) && !sheet.resumes) sheet.doubt();
  }
}

function answered(slot: Slot, { said, asked }: Sheet): Setting[] | undefined {
  const { kind, rest } = readReply(said.text);
  const isAnswer = slot.name === asked && rest === "" && (kind === "yes" || kind === "no");
  return isAnswer ? [{ start: 0, end: said.text.length, value: kind === "yes" }] : undefined;
}

function settings(slot: Slot, sheet: Sheet, isOnly: boolean): Setting[] {
  const { said, profile } = sheet;
  const { folded, words } = said;
  const taught = readChoices(slot, said).map(({ value, ...span }) => ({ ...span, value: value === "true" }));
  const { names } = profile.neighbours(slot);
  const named = words.filter((word, at) => word.kind === "content" && isIn(names, words, at) && sheet.isFree(word));
  const switches = readSwitches(said.text).filter((span) => sheet.isFree(span));
  const own = switches.filter((span) => within(span, said.head));
  const denials = [...findPhrases(folded, "negator"), ...findPhrases(folded, "lacking")];
  const clauses = readClauses(said.text);
  const isBeside = (one: Span, other: Span) =>
    clauses.some((clause) => touches(one, [clause]) && touches(other, [clause]));
  /** "Not video" is false. A denial that is a part of the phrase itself has been counted already. */
  const denied = (setting: Setting): Setting => {
    const denial = denials.findLast(({ end }) => end <= setting.start && setting.start - end <= DENIAL_REACH);
    return denial && isBeside(denial, setting)
      ? { start: denial.start, end: setting.end, value: !setting.value }
      : setting;
  };

  // "Don't turn it off" asks for nothing, least of all to turn it on.
  if (switches.some((span) => denied(span) !== span)) return [];
  if (taught.length > 0) return taught.map(denied);
  // A skill that must be told which way is about that switch, and its name alone says neither.
  if (slot.required && (isOnly || slot.name === sheet.asked) && switches.length > 0)
    return own.length > 0 ? own : switches;
  if (slot.required && isOnly && said.mood === "negated") {
    sheet.doubt();
    return [{ start: said.head.start, end: said.head.start, value: false }];
  }
  const isSwitch = slot.required && /^(is_)?(on|enabled?|active|allow(ed)?|state|status)$|_enabled$/.test(slot.name);
  return isSwitch
    ? []
    : named.map((word) => {
        const turned = switches.find((span) => isBeside(span, word));
        return denied({
          start: Math.min(word.start, turned?.start ?? word.start),
          end: word.end,
          value: turned?.value ?? true,
        });
      });
}
