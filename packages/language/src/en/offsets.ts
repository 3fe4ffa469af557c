import { anyOf, lexicon, pattern, re } from "../text/pattern.ts";
import { needing, type Rule, rule } from "../text/scan.ts";
import { addUnits, inDays, NO_TIME, offsetBy } from "../time/duration.ts";
import { ALONE } from "../time/numeric.ts";
import type { Duration, Piece } from "../time/parts.ts";
import { DURATION, englishDuration, units } from "./durations.ts";
import { WORD_NUMBER } from "./numbers.ts";
import { SECOND_THOUGHT, wordAfter, wordBefore } from "./words.ts";

const WAYS = ["earlier", "sooner", "later", "back", "forward", "ahead", "up", "out"];

const inSameClause = (verbs: string) => pattern(re`\b(?:${verbs})\b[^.!?;]{0,48}$`);
const POSTPONES = inSameClause(re`postpone|delay|defer|push|bump|put\b[^.!?;]{0,30}\boff|extend`);
const ADVANCES = inSameClause("advance|prepone|bring|pull");
const MOVES = inSameClause("move|shift|reschedule|set|put|slide|change|make");

/** A length by which an existing time moves. */
function readShift(length: Duration | undefined, way: string | undefined, before: string): Piece | undefined {
  if (way === "earlier" || way === "sooner") return offsetBy(length, -1, "base");
  if (way === "later") return offsetBy(length, 1, "base_or_now");
  if (ADVANCES.test(before)) return way === "back" ? { unclear: true } : offsetBy(length, -1, "base");
  if (!POSTPONES.test(before) && !(way && MOVES.test(before))) return undefined;
  // "Forward" moves a meeting earlier to some people, and later to others.
  if (way === "forward" || way === "ahead") return { unclear: true };
  return offsetBy(length, way === "up" ? -1 : 1, "base");
}

/** Words after a length that say what it is counted from, and which way. */
const anchors = lexicon([
  ["from now", { sign: 1, from: "now" }],
  ["ago", { sign: -1, from: "now" }],
  ["from|after", { sign: 1, from: "stated" }],
  ["before(?:hand)?|prior(?: to)?|early|in advance|ahead of(?: time)?", { sign: -1, from: "stated" }],
]);

/** "To rest 10 minutes before dinner", once an hour has been given, is what to do and not when. */
const VERB_AFTER_A_TIME = pattern(re`\d.*\bto \w+ $`);
const TIMER_BEFORE = wordBefore(anyOf`(?:timer|alarm|reminder) for, snooze(?: it| that)?(?: for)?,
  (?:remind|wake|ping) me(?: up)?`);
/** "In 5 minutes, actually 20 minutes". */
const CORRECTS_A_LENGTH = pattern(re`\bin \S{1,12} ?${units.source}[,.]{0,3}(?: ${SECOND_THOUGHT},?){1,3} $`);
const TIMER_AFTER = wordAfter("timer");

const ROUGHLY = "(?:(?:about|abt|approx|around|like|roughly|exactly|just|the next) |~)";
const LEAD = `(?:(in|within|after|for|by|${WAYS.join("|")})(?: by)? ?${ROUGHLY}?)?`;
const TRAIL = re`(?:'?s?'? time| or so)?(?: (${anchors.source}|${WAYS.join("|")})\b)?`;

/** "In 2 hours", "3 days ago", "10 minutes before", "push it back a week", "for 5 days". */
const counted = rule<Piece>(`${ALONE}${LEAD}(${DURATION})${TRAIL}`, ([, lead, phrase, trail], { before, after }) => {
  const length = englishDuration(phrase);
  const anchor = anchors.get(trail);
  if (anchor) {
    const isSubject = !lead && /^(?:before|after)$/.test(trail ?? "") && /^\s+[a-z]/.test(after);
    return isSubject && VERB_AFTER_A_TIME.test(before) ? undefined : offsetBy(length, anchor.sign, anchor.from);
  }
  if (lead === "in" || lead === "within" || lead === "after") return offsetBy(length, 1, "now");
  const way = [trail, lead].find((word) => word && WAYS.includes(word));
  if (!way && TIMER_BEFORE.test(lead === "for" ? `${before}for ` : before)) return offsetBy(length, 1, "now");
  const shift = readShift(length, way, before);
  if (shift) return shift;
  if (lead === "by" && MOVES.test(before)) return { unclear: true };
  if (TIMER_AFTER.test(after) || CORRECTS_A_LENGTH.test(before)) return offsetBy(length, 1, "now");
  return lead === "for" && length && inDays(length) >= 1 ? { lastsDays: inDays(length) } : undefined;
});

/** "A week on Friday", "a fortnight today". */
const weeksOn = rule(
  re`\b(a (?:week|fortnight)|(?<!for )(?:[2-4]|two|three|four) weeks)(?: on(?= \w{3,6}day| tom)|(?= (?:today|tomorrow)\b))`,
  ([, phrase]) => offsetBy(englishDuration(phrase), 1, "stated"),
);

const A_RANGE = re`(?:\d{1,3}|${WORD_NUMBER}) ?(?:-|to|or) ?(?<![a-z]-)${DURATION}`;
const A_WHILE = "a (?:little )?(?:bit|while|moment|sec)|a few";

/** "In 10-15 minutes", "in a bit". */
const vagueLength = rule<Piece>(re`\bin (?:${A_RANGE}|(?:${A_WHILE})\b)`, () => ({
  unclear: true,
}));

const ME_BEFORE = pattern(re`\bme (?:\w+ )?$`);

/** "Remind me in 20". */
const bareMinutes = rule(re`\bin ([1-9][05]|5)(?= ?$| to\b|[,.!](?!\d))`, ([, minutes], { before }) =>
  ME_BEFORE.test(before) ? offsetBy(addUnits(NO_TIME, Number(minutes), "minute"), 1, "now") : undefined,
);

const later = rule<Piece>(re`\b(?:later(?: on)?|earlier|soon|sometime|asap)\b(?! to(?:day|night)| this)`, () => ({
  unclear: true,
  rank: "spare",
}));

/** At the start of a message, "now" only opens it. */
const now = rule<Piece>(re`(?<=[\w,] )(?:right now|now|at present|at the (?:moment|minute))\b`, () => ({
  ...offsetBy(NO_TIME, 1, "now"),
  rank: "spare",
}));

const A_UNIT = re`\d(?:-| ?)[a-z]|[\s-](?=[a-z]{2})${units.source}(?![a-z])`;

export const offsetRules: Rule<Piece>[] = [
  ...needing(A_UNIT, [weeksOn, counted]),
  ...needing(re`\bin `, [vagueLength, bareMinutes]),
  later,
  now,
];
