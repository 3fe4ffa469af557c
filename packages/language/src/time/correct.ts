import { lacksSingleDay } from "./days.ts";
import type { TimeGrammar } from "./grammar.ts";
import { type Group, gapIs } from "./group.ts";
import { DAY_FIELDS, isExact, isShift, namesDay, type Parts, statedIn } from "./parts.ts";

const HOUR_FIELDS = ["hour", "minute", "second", "meridiem"] as const;

/** What was said, with whatever the change says again replaced. */
export function amend(said: Parts, change: Parts): Parts {
  if (said.unclear || (change.offset && isExact(change.offset))) return change;
  const dropped: (keyof Parts)[] = ["bound"];
  if (said.offset && isExact(said.offset) && said.offset.from !== "stated") dropped.push("offset");
  if (change.hour !== undefined) dropped.push(...HOUR_FIELDS);
  if ((change.meridiem && change.meridiem !== "24h") || (change.hour ?? 0) > 12) dropped.push("period");
  if (change.period) dropped.push("meridiem");
  if (statedIn(change).day && !narrows(said, change)) dropped.push(...DAY_FIELDS, "offset");

  const kept: Parts = { ...said };
  for (const field of dropped) delete kept[field];
  return { ...kept, ...change };
}

/** "Next week" and then "Tuesday" name one day together. Any other new day replaces the old one. */
function narrows(said: Parts, change: Parts): boolean {
  const within = said.weekOffset === undefined ? change.dates && !change.month : change.weekdays;
  return Boolean(within) && namesDay(said) && lacksSingleDay(said) && !lacksSingleDay(change) && !change.direction;
}

/** In "5pm, no, 6" the half of the day is likely to hold. */
function corrected(wrong: Parts, right: Parts): Parts {
  // "Or rather a day later" may count from the first time, or from now.
  if (isShift(right) && !isShift(wrong)) return { unclear: true };
  const { meridiem } = wrong;
  return { ...((meridiem === "am" || meridiem === "pm") && { leaning: meridiem }), ...amend(wrong, right) };
}

/** "Tomorrow, not at 5pm" turns an hour down and puts none in its place. */
function replaces(right: Parts, wrong: Parts): boolean {
  const [given, refused] = [statedIn(right), statedIn(wrong)];
  return refused.day ? given.day : given.hour;
}

/** Makes one expression of a time and its correction: "3pm, no wait, 4pm", "Monday not Tuesday at 10". */
export function applyCorrections(text: string, groups: Group[], grammars: TimeGrammar[]): Group[] {
  const kept: Group[] = [];
  for (const group of groups) {
    const last = kept.at(-1);
    // "My 3pm, make it 4" keeps both times: the first says which thing to move.
    const corrects = last && !last.attributive && gapIs(text, last, group, grammars, "correction");
    if (!last || !(corrects || gapIs(text, last, group, grammars, "rejection"))) {
      kept.push(group);
      continue;
    }
    if (corrects) last.parts = corrected(last.parts, group.parts);
    else last.parts = replaces(last.parts, group.parts) ? corrected(group.parts, last.parts) : { unclear: true };
    last.end = group.end;
    last.spans = [{ start: last.start, end: last.end }];
  }
  return kept;
}
