import { type Around, lexicon, pattern, type Rule, re, rule } from "../text/scan.ts";
import { addUnits, inDays, NO_TIME, offsetBy, type Unit } from "../time/duration.ts";
import { ALONE } from "../time/numeric.ts";
import type { Duration, Piece } from "../time/parts.ts";
import { englishNumber, WORD_NUMBER } from "./numbers.ts";

export const units = lexicon<Unit>([
  ["seconds?|secs?|s", "second"],
  ["minutes?|minuets?|mintues?|mins?|mns?|m", "minute"],
  ["hours?|hrs?|h", "hour"],
  ["days?|d", "day"],
  ["weeks?|wks?|w", "week"],
  ["fortnights?", "fortnight"],
  ["months?|mths?|mos?", "month"],
  ["years?|yrs?", "year"],
]);

const fractions = lexicon([
  ["half an?|(?:a )?half|1/2(?: an?)?", 0.5],
  ["three quarters of an", 0.75],
  ["(?:a )?quarter(?: of)?(?: an)?", 0.25],
  ["(?:a )?couple(?: of)?", 2],
  ["(?:a )?few|several|some", Number.NaN],
  ["an?|another", 1],
]);

const HALF = " and a half";
/** A unit of one letter needs digits before it, or "am" would be a minute. */
const term = (group: string) =>
  re`${group}\d{1,5}(?:\.\d{1,2})?(?!/)|(?:(?:a|${WORD_NUMBER}) hundred(?: and)?(?: ${WORD_NUMBER})?|${WORD_NUMBER}|${fractions.source})(?=(?:-| )[a-z]{2}))${group}${HALF})?(?: more)?(?:-| ?)${group}${units.source})(?![a-z'])${group}${HALF}(?! h))?`;
const TERMS = pattern(term("("), "g");

/** "2 days", "an hour and a half", "1h30", "1 hour and 20 minutes". Captures nothing. */
export const DURATION = re`${term("(?:")}(?:,?(?: and)? ?${term("(?:")}){0,2}(?:(?<=h|hr|hour|hours) ?[0-5]\d(?![\w:]))?`;

/** Undefined for a vague length. */
export function englishDuration(phrase = ""): Duration | undefined {
  let sum = NO_TIME;
  for (const [, amount, halfBefore, unit, halfAfter] of phrase.matchAll(TERMS)) {
    const value = (fractions.get(amount) ?? englishNumber(amount)) + (halfBefore || halfAfter ? 0.5 : 0);
    if (Number.isNaN(value)) return undefined;
    sum = addUnits(sum, value, units.get(unit) ?? "day");
  }
  return addUnits(sum, Number(/\d\d$/.exec(phrase)?.[0] ?? 0), "minute");
}

const SAME_CLAUSE = "[^.!?;]{0,48}$";
const POSTPONES = pattern(re`\b(?:postpone|delay|defer|push|bump|put\b[^.!?;]{0,30}\boff|extend)\b${SAME_CLAUSE}`);
const ADVANCES = pattern(re`\b(?:advance|prepone|bring|pull)\b${SAME_CLAUSE}`);
const MOVES = pattern(re`\b(?:move|shift|reschedule|set|put|slide|change|make)\b${SAME_CLAUSE}`);
const TIMER = pattern(
  re`\b(?:(?:timer|alarm|reminder) for|snooze(?: it| that)?(?: for)?|(?:remind|wake|ping) me(?: up)?) $`,
);

function readShift(length: Duration | undefined, way: string | undefined, { before }: Around): Piece | undefined {
  if (way === "earlier" || way === "sooner") return offsetBy(length, -1, "base");
  if (way === "later") return offsetBy(length, 1, "base_or_now");
  if (ADVANCES.test(before)) return way === "back" ? { unclear: true } : offsetBy(length, -1, "base");
  if (!POSTPONES.test(before) && !(way && MOVES.test(before))) return undefined;
  // People are evenly split on which way "forward" moves a meeting.
  if (way === "forward" || way === "ahead") return { unclear: true };
  return offsetBy(length, way === "up" ? -1 : 1, "base");
}

const WAY = "earlier|sooner|later|back|forward|ahead|up|out";

export const durationRules: Rule<Piece>[] = [
  rule(
    re`${ALONE}(?:(in|within|after|for|by|${WAY})(?: by)? ?(?:(?:about|around|like|roughly|exactly|just|the next) |~)?)?(${DURATION})(?:'?s?'? time| or so)?(?: (from now|from|ago|after|before(?:hand)?|prior(?: to)?|early|in advance|ahead of(?: time)?|on(?= \w{3,6}day| tom)|${WAY})\b)?`,
    ([, lead, phrase = "", trail], near) => {
      const length = englishDuration(phrase);
      if (trail === "ago") return offsetBy(length, -1, "now");
      if (trail === "from now") return offsetBy(length, 1, "now");
      // "To rest 10 minutes before dinner" is what to do, not when.
      if (
        !lead &&
        /^(?:before|after)$/.test(trail ?? "") &&
        /\bto\s+\w+\s+$/.test(near.before) &&
        /^\s+[a-z]/.test(near.after) &&
        /\d/.test(near.before)
      )
        return undefined;
      if (trail === "from" || trail === "after" || (trail === "on" && /^a\s+(?:week|fort)/.test(phrase))) {
        return offsetBy(length, 1, "stated");
      }
      if (trail && /^(?:before|prior|early|in\s|ahead\s)/.test(trail)) return offsetBy(length, -1, "stated");
      if (lead === "in" || lead === "within" || lead === "after") return offsetBy(length, 1, "now");
      const way = [trail, lead].find((word) => word && WAY.split("|").includes(word));
      if (TIMER.test(`${near.before}${lead === "for" ? "for " : ""}`) && !way) return offsetBy(length, 1, "now");
      const shift = readShift(length, way, near);
      if (shift) return shift;
      if (lead === "by" && MOVES.test(near.before)) return { unclear: true };
      if (/^\s+timer\b/.test(near.after)) return offsetBy(length, 1, "now");
      return lead === "for" && length && inDays(length) >= 1 ? { lastsDays: inDays(length) } : undefined;
    },
  ),
  rule(re`\bin (?:\d{1,3}|${WORD_NUMBER}) ?(?:-|to|or) ?(?<![a-z]-)${DURATION}`, () => ({ unclear: true })),
  rule(re`\bin (?:a (?:little )?(?:bit|while|moment|sec)|a few)\b`, () => ({ unclear: true })),
  rule(re`\bin ([1-9][05]|5)(?= ?$| to\b|[,.!](?!\d))`, ([, minutes], { before }) =>
    /\bme\s+(?:\w+\s+)?$/.test(before) ? offsetBy(addUnits(NO_TIME, Number(minutes), "minute"), 1, "now") : undefined,
  ),
  rule(re`\b(?:later(?: on)?|earlier|soon|sometime|asap)\b(?! to(?:day|night)| this)`, () => ({
    unclear: true,
    rank: "spare",
  })),
  rule(re`(?<=[\w,] )(?:right now|now|at present|at the (?:moment|minute))\b`, () => ({
    ...offsetBy(NO_TIME, 1, "now"),
    rank: "spare",
  })),
];

export const englishLengths: Rule<Duration>[] = [rule(re`${ALONE}${DURATION}`, ([phrase]) => englishDuration(phrase))];
