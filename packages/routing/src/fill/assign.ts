import { endsWithPhrase, findPhrases, hasPhrase, isHan, isPhrase, type Span, type Word } from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import { isArticle } from "../skills/neighbours.ts";
import type { Slot } from "../skills/slots.ts";
import { touches, within } from "../utterance.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

/** What each kind of sign is worth. "2 adults" says more than "adults 2", and both more than "for 2". */
export const SIGNS = { unit: 5, name: 4, lead: 3, near: 2, asked: 2, slight: 1 };
/** How many words before a value a telling word may stand and still announce it. */
const REACH = 3;
/** How many characters may stand on either side of "sorry". */
const REPAIR_REACH = 12;
/** Every way to share out the values is tried, so there must be few. */
const MOST_VALUES = 6;

/** How strongly the words beside a value say that it is this parameter's. */
export function evidence(span: Span, slot: Slot, { said, profile, asked }: Sheet): number {
  const { before, after, near, names } = profile.neighbours(slot);
  const { words, folded } = said;
  const adjoins = (end: number, start: number) => !/[,.;!?]/.test(folded.slice(end, start));
  const last = words.findLastIndex((word) => word.end <= span.start && !isArticle(word));
  const lead = adjoins(words[last]?.end ?? 0, span.start) ? words[last] : undefined;
  const first = words.findIndex(({ start }) => start >= span.end);
  const next = adjoins(span.end, words[first]?.start ?? 0) ? words[first] : undefined;
  const telling = words.findLastIndex((word) => word.end <= span.start && word.kind !== "stop");
  // A reader's span may hold the word that leads to a time, or a number's measure word.
  const inner = slot.kind === "name" ? [] : words.filter((word) => within(word, span));
  const leads = (word: Word | undefined) => word !== undefined && before.has(word.stem);
  const isUnit = (word: Word | undefined, at: number) =>
    word !== undefined && word.kind !== "stop" && (after.has(word.stem) || isIn(names, words, at));

  const closing = inner.length > 1 && isHan(inner.at(-1)?.stem ?? "") ? inner.at(-1) : undefined;
  const earlier = folded.slice(0, span.start);
  const isNamed =
    (lead && isIn(names, words, endsWithPhrase(earlier, "becomes") ? telling : last)) ||
    (slot.kind === "name" &&
      (slot.schema.format === "person" || /name$/.test(slot.name)) &&
      endsWithPhrase(earlier, "called"));
  const signs = [
    isUnit(next, first) || (closing && after.has(closing.stem)) ? SIGNS.unit : 0,
    next?.kind === "stop" && after.has(next.stem) ? SIGNS.slight : 0,
    Math.max(isNamed ? SIGNS.name : 0, leads(lead) || (inner.length > 1 && leads(inner[0])) ? SIGNS.lead : 0),
    lead && last - telling < REACH && (isIn(near, words, telling) || isIn(names, words, telling)) ? SIGNS.near : 0,
    slot.name === asked ? SIGNS.asked : 0,
  ];
  return signs.reduce((sum, sign) => sum + sign, 0);
}

/** Whether the user turned a value down. "From Leeds" does so only in a change, by a skill that takes nothing after "from". */
export function isTurnedDown(span: Span, slot: Slot, { said, profile }: Sheet): boolean {
  if (!isRejected(span, said.folded)) return false;
  const lead = said.words.findLast((word) => word.end <= span.start && !isArticle(word))?.stem ?? "";
  if (!isPhrase(lead, "from")) return true;
  return !profile.neighbours(slot).before.has(lead) && hasPhrase(said.folded.slice(span.end), "becomes");
}

/** The values less any that the next one corrects: "4, sorry, 6". The words of the slip count as explained. */
export function uncorrected<Value extends Span>(values: Value[], sheet: Sheet): Value[] {
  if (values.length < 2) return values;
  const repairs = [...findPhrases(sheet.said.folded, "repair"), ...findPhrases(sheet.said.folded, "correction")];
  const inOrder = values.toSorted((one, other) => one.start - other.start);
  const slips = inOrder.flatMap(({ start, end }, at) => {
    const next = inOrder[at + 1]?.start ?? end;
    const isRepaired = repairs.some(
      (repair) =>
        within(repair, { start: end, end: next }) &&
        (repair.start - end <= REPAIR_REACH || inOrder.length === 2) &&
        next - repair.end <= REPAIR_REACH,
    );
    // "2 adults, actually 3 nights" counts two things.
    const [noun, nextNoun] = [end, inOrder[at + 1]?.end].map((from) => nounAt(from, repairs, sheet));
    return isRepaired && (!noun || !nextNoun || noun === nextNoun) ? { start, end: next } : [];
  });
  if (slips.length > 0) sheet.doubt();
  sheet.pointers.push(...slips);
  return values.filter((value) => !slips.some((slip) => within(value, slip)));
}

function nounAt(from: number | undefined, repairs: Span[], { said }: Sheet): string | undefined {
  const word = said.words.find(({ start }) => start === from || start - 1 === from);
  return word?.kind === "content" && !touches(word, repairs) ? word.stem : undefined;
}

/**
 * Shares values out among parameters so that the scores add up to most. A score of 0 is no fit. Where two ways are
 * equally good, the parameters on which they differ get nothing.
 */
export function assign<Value>(
  slots: Slot[],
  all: Value[],
  score: (value: Value, slot: Slot) => number,
): Map<Slot, Value> {
  const values = all.slice(0, MOST_VALUES);
  const rows = slots
    .map((slot) => ({ slot, scores: values.map((value) => score(value, slot)) }))
    .filter(({ scores }) => scores.some((one) => one > 0))
    .slice(0, MOST_VALUES);
  let best = { total: 0, picks: [] as (number | undefined)[] };

  function search(picks: (number | undefined)[], total: number): void {
    const row = rows[picks.length];
    if (row) {
      for (const [at, one] of row.scores.entries())
        if (one > 0 && !picks.includes(at)) search([...picks, at], total + one);
      search([...picks, undefined], total);
    } else if (total > best.total) best = { total, picks };
    else if (total === best.total) best.picks = best.picks.map((at, index) => (at === picks[index] ? at : undefined));
  }
  search([], 0);

  return new Map(
    rows.flatMap(({ slot }, index) => {
      const value = values[best.picks[index] ?? -1];
      return value === undefined ? [] : [[slot, value] as const];
    }),
  );
}
