import { type Around, pattern, type Rule, re, rule } from "../text/scan.ts";
import { ALONE, CLOCK_START, clockOf } from "../time/numeric.ts";
import type { Piece } from "../time/parts.ts";
import { englishNumber, WORD_HOUR, WORD_MINUTE, WORD_NUMBER } from "./numbers.ts";
import { CLAUSE_GOES_ON, months, periods, TOMORROW, TONIGHT, weekdays } from "./words.ts";

const MERIDIEM = re`(?:\.? ?([ap])(?: ?\. ?m\b(?: ?\.(?= [a-z]|,|$))?| ?m(?![a-z]))|([ap])(?![a-z\d]))`;
const OCLOCK = "(?: ?o ?'? ?clock| ?oclk)";
const HOUR = re`(?:\d\d?|${WORD_HOUR})`;

const half = (letter: string | undefined): Piece => (letter ? { meridiem: letter === "a" ? "am" : "pm" } : {});

function wordClock(hour = "", minute?: string): Piece {
  if (hour === "noon") return { hour: 12, meridiem: "pm" };
  if (hour === "midnight") return { hour: 24 };
  return /^\d/.test(hour) ? clockOf(hour, minute) : { hour: englishNumber(hour), minute: englishNumber(minute) };
}

const goesOn = pattern(CLAUSE_GOES_ON);
const AT = pattern(re`(?:\bat(?: about| around| like)? ?|@ ?)$`);
const NEAR = pattern(
  re`\b(?:around|by|till?|until|before|after|from|between|say|(?:no|actually|sorry|i meant?),?|(?:how|what) about|make (?:it|that)|(?:alarm|reminder|it)(?: set)? for|(?:remind|wake) me(?: up)?|alarm) $`,
);
const MOVED_TO = pattern(
  re`\b(?:move|moved|mv|re?sched\w{0,4}|push|shift|postpone|bump|delay|switch|bring|(?:change|set)(?: (?:the|my))?(?: \w{1,12})? (?:it|that|one|time|reminder|alarm|task|meeting|call|appointment))\b[^.!?;]{0,56} (?:to|for) $`,
);
const NOT_A_TIME_MOVE = /\b(?:quantity|qty|amount|number|title|name|count|volume|table)\b/;
const DAY_AFTER = pattern(re`^,? (?:${TOMORROW}|today|(?:on |this |next |every )?${weekdays.source}|every)\b`);
const PERIOD_AFTER = pattern(re`^,? (?:${TONIGHT}|(?:in the|this|at|every|${TOMORROW}) ${periods.source})\b`);
const RANGE_AFTER = pattern(re`^ ?(?:-|~|to|till?|until|or) ?\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m|o'?clock)\b`);
const OPENING = pattern(re`(?:^|\bme|,) ?$`);
const COUNTS = pattern(
  re`^(?: ?%| ?(?!提醒|叫|吧|左右)[\u3400-\u9fff]| (?:percent|dollars?|bucks|euros?|pounds?|each|per|of|more|times|people|kg|miles?|degrees|items?|units?|pcs|(?:second|minute|min|hour|hr|day|week|month|year)s?|${months.source}(?! i\b))\b|(?: [a-z]{2,14}){1,2} (?:street|st|road|rd|ave|avenue|lane|ln|drive|blvd|close|court|square|way)\b)`,
);
const PLURAL_AFTER = /^\s+[a-z]{2,}[^s\W]s\b/;

/** Whether a number with no "pm" or colon is an hour, which only its neighbours can tell. */
function rankBare(written: string, { before, after }: Around): "sure" | "follower" | undefined {
  if (COUNTS.test(after)) return undefined;
  if (AT.test(before)) return written === "one" && /^\s+(?:point|time|go)\b/.test(after) ? undefined : "sure";
  if (PERIOD_AFTER.test(after) || RANGE_AFTER.test(after) || written.endsWith("ish")) return "sure";
  if (goesOn.test(after) || /^-\d/.test(after)) {
    // "Delay it by 15" lacks a unit, and is no hour.
    if (/\b(?:delay|postpone|push|move|shift|back)\b.*\bby\s+$/.test(before)) return undefined;
    if (
      NEAR.test(before) ||
      (/^\s+(?:instead|works)\b/.test(after) && /^$|\b(?:do|try|about)\s+$/.test(before)) ||
      (MOVED_TO.test(before) && !NOT_A_TIME_MOVE.test(before))
    )
      return "sure";
    if (DAY_AFTER.test(after) && (OPENING.test(before) || /^(?:\d\d?\.|0\d)\d\d$/.test(written))) return "sure";
    // In "the Friday one" it is a pronoun.
    return written === "one" ? undefined : "follower";
  }
  // Before another word, 2 and 4 may be "to" and "for".
  return /^(?:one|2|4)$/.test(written) || PLURAL_AFTER.test(after) ? undefined : "follower";
}

export const clockRules: Rule<Piece>[] = [
  rule(
    re`${CLOCK_START}(?:(\d\d?)(?:(?:[:.;]| ?)([0-5]\d)(?::(\d\d))?)?|\b(${WORD_HOUR})(?:(?:-| )(${WORD_MINUTE}))?(?= ))${OCLOCK}?${MERIDIEM}`,
    ([, digits, minute, second, word, wordMinute, full, letter], { before, after }) => {
      // "Flat 5a" and "720p" are no times, so one letter needs a cue.
      if (letter && /\b(?:flat|apt|apartment|unit|suite|room|seat|gate|size|row|no\.?)\s*$/.test(before))
        return undefined;
      if (letter && (COUNTS.test(after) || /[a-z]$/.test(before))) return undefined;
      const piece = {
        ...(digits ? clockOf(digits, minute, second) : wordClock(word, wordMinute)),
        ...half(full ?? letter),
      };
      if (!letter) return piece;
      if ((piece.hour ?? 0) > 12) return undefined;
      const sure =
        (letter === "p" && !minute) ||
        before === "" ||
        DAY_AFTER.test(after) ||
        rankBare("", { before, after }) === "sure";
      return sure ? piece : { ...piece, rank: "follower" };
    },
  ),
  rule(re`(?<=\bat)(\d\d?)(?::?([0-5]\d))?${MERIDIEM}?(?!\w)`, ([, hour = "", minute, full, letter]) => ({
    ...clockOf(hour, minute),
    ...half(full ?? letter),
  })),
  rule(re`${ALONE}(${HOUR})${OCLOCK}`, ([, hour]) => wordClock(hour)),
  rule(
    re`${ALONE}(?:a )?(half|quarter|\d\d?|${WORD_NUMBER})( min(?:ute)?s?)? (past|after|to|till?|before) (${HOUR}|noon|midnight)${OCLOCK}?(?:${MERIDIEM}|(?![\w:]|\.\d))`,
    ([, amount = "", unit, way, hour, full, letter], { before, after }) => {
      const minutes = { half: 30, quarter: 15 }[amount] ?? englishNumber(amount);
      const forward = way === "past" || way === "after";
      // "From 10 to 5" is a range, and "move the 10 to 5" a move.
      const spoken = /^[a-z]/.test(amount) ? !/\b(?:from|the|my)\s+$/.test(before) : AT.test(before) || way === "past";
      if (!unit && !(spoken && (way === "past" || (minutes % 5 === 0 && minutes <= 25)))) return undefined;
      if (COUNTS.test(after)) return undefined;
      return { ...wordClock(hour), minute: forward ? minutes : -minutes, ...half(full ?? letter) };
    },
  ),
  rule(re`\bhalf (${HOUR})(?:${MERIDIEM}|\b)`, ([, hour, full, letter], { after }) =>
    COUNTS.test(after) ? undefined : { ...wordClock(hour), minute: 30, ...half(full ?? letter) },
  ),
  rule(re`${ALONE}(\d\d?)h([0-5]\d)?\b`, ([, hour = "", minute], { before }) => ({
    ...clockOf(hour, minute),
    meridiem: "24h",
    ...(!AT.test(before) && { rank: "follower" }),
  })),
  rule(
    re`${ALONE}(?:(\d\d?)(?:(?:\.| (?!\d\d ?(?:st|nd|rd|th|${months.source})))?([0-5]\d))?( ?(?:hrs|hours)(?<=\d{4} ?\w{3,5}))?|(${WORD_HOUR})(?:(?:-| )(${WORD_MINUTE}))?)(?:-?ish)?(?![\w/']|[:.,]\d|-[a-z])`,
    ([written = "", digits, minute, military, word, wordMinute], near) => {
      const rank = military ? "sure" : rankBare(written, near);
      const piece = digits ? clockOf(digits, minute) : wordClock(word, wordMinute);
      if (!rank || ((piece.hour ?? 0) > 24 && !AT.test(near.before))) return undefined;
      // Four digits are a year or an id more often than a time, unless they fall on five minutes.
      if (/^\d{3,4}$/.test(written) && !AT.test(near.before) && Number(minute) % 5 !== 0) return undefined;
      if (/^(?:19|20)\d\d$/.test(written) && /\b(?:from|by|before|after|until|around)\s+$/.test(near.before))
        return undefined;
      return { ...piece, ...(military && { meridiem: "24h" }), ...(rank === "follower" && { rank }) };
    },
  ),
  rule(re`\b(?:(?:12(?::00)?|twelve)${OCLOCK}? ?)?(?:(noon|mid(?:-| ?)day)|mid(?:-| ?)ni(?:ght|te))\b`, ([, noon]) =>
    wordClock(noon ? "noon" : "midnight"),
  ),
  rule(re`\b(?:(?:the )?end of (?:the )?day|eod)\b`, () => ({ hour: 23, minute: 59, second: 59 })),
  rule(re`\b(?:the )?end of(?= (?:today|${TOMORROW}|(?:this |next )?${weekdays.source})\b)`, () => ({
    hour: 23,
    minute: 59,
    second: 59,
  })),
  rule(
    re`\b(?:(in the|at|(?<=to )the) )?(?:(?:early|late) )?(${periods.source})\b`,
    ([, lead, word], { before, after }) => {
      const period = periods.get(word);
      const opens = OPENING.test(before) && /^\s+(?:at\s+)?\d/.test(after);
      if (/\b(?:my|the|to)\s+$/.test(before) && word !== "eve") return { period };
      return lead || opens ? { period } : { period, rank: "follower" };
    },
  ),
  rule(re`\b(?:(after lunch)|after (?:work|dinner)|before bed|first thing)\b`, ([all, lunch]) => ({
    period: lunch ? "afternoon" : all?.startsWith("first") ? "morning" : "evening",
    rank: "follower",
  })),
  rule(re`(?<![\w.'])(?:in the )?([ap])\.?m\b`, ([, letter], { after }) =>
    goesOn.test(after) || /^\s+\d/.test(after)
      ? { period: letter === "a" ? "morning" : "afternoon", rank: "follower" }
      : undefined,
  ),
];
