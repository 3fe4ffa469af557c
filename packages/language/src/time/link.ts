import { HOUR } from "./calendar.ts";
import type { TimeGrammar } from "./grammar.ts";
import { type Group, gapIs } from "./group.ts";
import { hourReadings } from "./hours.ts";
import { DAY_FIELDS, namesDay, type Parts, repeatsWithinDay } from "./parts.ts";

const halfOf = (seconds: number): "am" | "pm" => (Math.floor(seconds / (12 * HOUR)) % 2 === 0 ? "am" : "pm");

/** In "3 to 4pm" and 下午三点到四点, the bare end takes the reading that makes the range shortest. */
function shareHalf(from: Parts, to: Parts): void {
  const [starts, ends] = [hourReadings(from), hourReadings(to)];
  const [[start = 0], [end = 0]] = [starts, ends];
  if (starts.length > 1 && ends.length === 1)
    from.meridiem = halfOf(starts.findLast((each) => each < end) ?? 12 * HOUR);
  if (starts.length === 1 && ends.length > 1) to.meridiem = halfOf(ends.find((each) => each > start) ?? 0);
}

function shareDay(giver: Parts, taker: Parts): void {
  const fields = [...(namesDay(taker) ? [] : DAY_FIELDS), "repeat", "zone"] as const;
  for (const field of fields) {
    if (giver[field] !== undefined && taker[field] === undefined) Object.assign(taker, { [field]: giver[field] });
  }
}

/** Relates each expression to the next: the ends of a range, the old and new time of a move, or a choice left open. */
export function linkGroups(text: string, groups: Group[], grammars: TimeGrammar[]): void {
  if (groups.length < 2) return;
  const moving = grammars.some(({ move }) => move.test(text));
  groups.forEach((group, index) => {
    const previous = groups[index - 1];
    if (!previous) return;
    const ranged = gapIs(text, previous, group, grammars, "range");
    if (ranged) group.role = "to";
    if (group.role === "to" && (ranged || moving)) previous.role ??= "from";
    if (ranged && !moving) {
      // A recurrence with an end, or with working hours, is more than a first firing and a rule can say.
      const [from, to] = [previous.parts, group.parts];
      if (from.repeat && (namesDay(to) || repeatsWithinDay(from))) [from.unclear, to.unclear] = [true, true];
      group.start = previous.end;
      group.spans = [{ start: group.start, end: group.end }];
      shareHalf(from, to);
      shareDay(from, to);
      if (from.hour !== undefined) shareDay(to, from);
    } else if (!ranged && gapIs(text, previous, group, grammars, "alternative")) {
      previous.parts.unclear = true;
      group.parts.unclear = true;
    }
  });
}
