import { lexicon, pattern, type Rule, re, rule } from "../text/scan.ts";
import { fullYear, WEEKEND } from "../time/calendar.ts";
import { ALONE } from "../time/numeric.ts";
import type { Piece } from "../time/parts.ts";
import { englishNumber, ORDINAL, WORD_NUMBER, WORD_ORDINAL } from "./numbers.ts";
import { CLAUSE_GOES_ON, months, periods, TOMORROW, TONIGHT, weekdays } from "./words.ts";

export const steps = lexicon([
  ["next next", 2],
  ["next|nxt|(?:the )?following", 1],
  ["this coming|this|(?:the )?(?:up)?coming|the current", 0],
  ["last|(?:the )?previous|(?:this )?past", -1],
]);

const holidays = lexicon<Piece>([
  ["(?:christmas|xmas) eve", { month: 12, dates: [24] }],
  ["christmas|xmas", { month: 12, dates: [25] }],
  ["boxing day", { month: 12, dates: [26] }],
  ["new year'?s? eve|nye", { month: 12, dates: [31] }],
  ["new year'?s?", { month: 1, dates: [1] }],
  [re`(?:(?:saint|st\.?) )?valentine'?s?`, { month: 2, dates: [14] }],
  [re`(?:saint|st\.?) patrick'?s?`, { month: 3, dates: [17] }],
  ["april fool'?s?'?", { month: 4, dates: [1] }],
  ["earth day", { month: 4, dates: [22] }],
  ["halloween", { month: 10, dates: [31] }],
  ["easter(?: sunday)?", { easter: true }],
  ["easter monday", { easter: true, offset: { months: 0, days: 1, seconds: 0, from: "stated" } }],
  ["good friday", { easter: true, offset: { months: 0, days: -2, seconds: 0, from: "stated" } }],
  // These fall on different days in different countries.
  [
    "thanksgiving|black friday|(?:mother|father)'?s'? day|(?:labou?r|memorial|independence) day|payday|my birthday",
    { unclear: true },
  ],
]);

const goesOn = pattern(CLAUSE_GOES_ON);
const NO_CLOCK = re`(?![\w]|[:.]\d| ?(?:[ap]\.?m|o'?clock)\b)`;
const DATE = re`(?:(?:3[01]|[0-2]?\d)(?: ?(?:st|nd|rd|th))?|${WORD_ORDINAL}|${WORD_NUMBER})`;
const WORD_YEAR = re`(?:(?:nineteen|twenty) ${WORD_NUMBER}|two thousand(?:(?: and)? ${WORD_NUMBER})?)`;
/** A year of two digits needs a mark, or to be too large for an hour: "March 5 10" is at ten. */
const YEAR = re`(?:(?:,? ?|[-/.]| of | in )((?:19|20)\d\d|${WORD_YEAR})${NO_CLOCK}|(?:[-/]|,? ?'| of |,? (?=[3-9]|2[5-9]))(\d\d)${NO_CLOCK}(?! (?:min|hour|day)))?`;

function yearOf(written: string | undefined): Piece {
  if (!written) return {};
  const [, century, rest] = /^(nineteen|twenty)\s+(.+)/.exec(written) ?? [];
  return { year: fullYear(century ? englishNumber(century) * 100 + englishNumber(rest) : englishNumber(written)) };
}

const dateOf = (written = ""): number => englishNumber(written.replace(/(?<=\d)\s*[a-z]+$/, ""));

function dateIn(month: string | undefined, date: string | undefined, year: string | undefined): Piece {
  return { month: months.get(month), dates: [dateOf(date)], ...yearOf(year) };
}

export function towards(step: string | undefined): Piece {
  const count = steps.get(step);
  if (count === 2) return { weekOffset: 2 };
  if (count === 0) return { direction: "coming" };
  if (count === -1 && !step?.endsWith("past")) return { weekOffset: -1 };
  return count ? { direction: count > 0 ? "next" : "previous" } : {};
}

const RANKED_NOUN =
  /^\s+(?:one|floor|item|order|task|reminder|option|time|street|st|ave|avenue|line|row|page|try|attempt|place|grade|birthday|anniversary|meeting|of\s+(?:them|those|all))\b/;
const DATE_CUE = pattern(re`\b(?:on|by|for|to|until|till|from|before|after|starting|every|month) $`);
const WEEKDAY_BEFORE = pattern(re`\b${weekdays.source},? $`);
const TIME_AFTER = pattern(re`^,? (?:at\b|@|\d|of (?:the|this|next|each|every) month|${periods.source}|noon)`);
const TIME_BEFORE = pattern(re`(?:\b(?:on|by|for|to|until|till|from|me|it|noon|week|or|and)|\d ?[ap]?m?|^) ?,? ?$`);

export const dayRules: Rule<Piece>[] = [
  rule(re`\b(?:(?:the )?day after (?:${TOMORROW}|next)|overmorrow)\b`, () => ({ dayOffset: 2 })),
  rule(re`\b(?:the )?day before yesterday\b`, () => ({ dayOffset: -2 })),
  rule(re`\b(?:the )?(?:(?:next|following) day|day (after|before))\b`, ([, way], { after }) => {
    const from =
      way && !/^\s*(?:$|[,.!?]|at\b|instead|please)/.test(after) ? "stated" : way === "before" ? "base" : "base_or_now";
    return { offset: { months: 0, days: way === "before" ? -1 : 1, seconds: 0, from } };
  }),
  rule(re`\b${TOMORROW}(?=s?\b|\d)`, () => ({ dayOffset: 1 })),
  rule(re`\b(?:later )?(?:today|2day|tdy|toady)(?=s?\b|\d)`, () => ({ dayOffset: 0 })),
  // Elsewhere "tom" is a name.
  rule(re`(?:\btm|(?<=^|\bme )tom)(?= (?:at\b|@|\d))`, () => ({ dayOffset: 1 })),
  rule(re`\byesterday(?=s?\b)`, () => ({ dayOffset: -1 })),
  rule(re`\b(?:later )?${TONIGHT}(?=s?\b)`, () => ({ dayOffset: 0, period: "night" })),
  rule(re`\b(?:later )?(this|last) (${periods.source})(?=s?\b)`, ([, step, word]) => ({
    dayOffset: steps.get(step),
    period: periods.get(word),
  })),
  rule(
    re`\b(?:(${steps.source}) )?(${weekdays.source})(?:\b|(?=\d|s (?!at\b)[a-z]))( after next| week\b)?(?:(?<!day)\.(?= \d))?`,
    ([, step, word = "", later], near) => {
      // These abbreviations are words too: "I sat down", "sun cream".
      const plain = /^(?:sat|sun|wed|weds|mon)$/.test(word) && !step;
      const timed =
        TIME_AFTER.test(near.after) ||
        /^\d|^\s+(?:the\s+\d|next\b|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)/.test(near.after);
      if (
        plain &&
        !timed &&
        !(TIME_BEFORE.test(near.before) && (goesOn.test(near.after) || /[\dm]\s*$/.test(near.before)))
      ) {
        if (!/^(?:wed|mon)/.test(word) || /'$/.test(near.before)) return undefined;
      }
      const piece = { weekdays: [weekdays.get(word) ?? 0], ...towards(step) };
      return later
        ? {
            ...piece,
            offset: { months: 0, days: 7, seconds: 0, from: "stated" },
            ...(later.includes("next") && { unclear: true }),
          }
        : piece;
    },
  ),
  rule(
    re`\b(?:(${steps.source})|the) (?:(week ?end|wknd)|(week|wk)|(month)|year)( after next)?(?=s?\b)`,
    ([, step, weekend, week, month, later], { before }) => {
      const count = later ? 2 : steps.get(step);
      if (weekend) return { weekdays: WEEKEND, ...(count ? { weekOffset: count } : {}) };
      if (count === undefined) return month && /\bof\s+$/.test(before) ? { rank: "follower" } : undefined;
      return week ? { weekOffset: count } : month ? { monthOffset: count } : { yearOffset: count };
    },
  ),
  rule(
    re`\b(?:the )?(?:(?:(end|last day)|start|beginning|first day) of(?: the month\b|(?= (?:${steps.source} |each |every )month\b| ${months.source}\b)| month\b)|(month(?:'s)?(?:-| )end|eom)\b)`,
    ([, end, monthEnd]) => ({
      dates: [(end ?? monthEnd) ? -1 : 1],
    }),
  ),
  rule(re`\b(?:the )?end of (?:the )?(?:year\b|(?=(?:this|next) year))`, () => ({ month: 12, dates: [31] })),
  rule(
    re`\b(?:(?:the )?(?:end|middle|start|beginning) of (?:the |this |next )?week|(?:mid|early|late)(?:-| )${months.source}|eow)\b`,
    () => ({ unclear: true }),
  ),
  rule(
    re`\b(?:the )?(${ORDINAL}|last) (${weekdays.source})(?= (?:of|in) (?:the |this |next |each |every )?(?:month|${months.source})\b)`,
    ([, rank, word]) => ({
      nth: rank === "last" ? -1 : englishNumber(rank),
      weekdays: [weekdays.get(word) ?? 0],
    }),
  ),
  rule(
    re`\b(${months.source})\.?(?:[-/]| the | ?)(${DATE})${NO_CLOCK}${YEAR}`,
    ([, month, date = "", long, short], { before }) =>
      month === "may" && /^[a-z]/.test(date) && /\b(?:i|you|we|it)\s+$/.test(before)
        ? undefined
        : dateIn(month, date, long ?? short),
  ),
  rule(
    re`(?:\bthe )?${ALONE}(${DATE})(?:[-/.]| (?:day )?of | ?)(${months.source})(?![a-z])${YEAR}`,
    ([, date, month, long, short], { before, after }) => {
      // In "at 9 March 12" the number is the hour, and in "these 2 may break" there is no month.
      if (/\bat\s+$/.test(before) && /^\s+\d\d?(?:st|nd|rd|th)?\b(?!:)/.test(after)) return undefined;
      return month === "may" && /^\s+(?:be|have|not|i|road|rd|street|st|lane|avenue)\b/.test(after)
        ? undefined
        : dateIn(month, date, long ?? short);
    },
  ),
  rule(re`\b((?:19|20)\d\d)(?:[-/.]|,? )(${months.source})(?:[-/.]| )(${DATE})${NO_CLOCK}`, ([, year, month, date]) =>
    dateIn(month, date, year),
  ),
  rule(
    re`\b(?:(${steps.source}) )?(${months.source})\b(?: ((?:19|20)\d\d)\b)?`,
    ([, step, month, year], { before, after }) => {
      const cued =
        step ||
        year ||
        (/\b(?:in|of|every|from|starting)\s+$/.test(before) && (goesOn.test(after) || TIME_AFTER.test(after)));
      return cued && !(month === "may" && step === "this") ? { month: months.get(month), ...yearOf(year) } : undefined;
    },
  ),
  rule(
    re`(?:\b(the) )?${ALONE}((?:3[01]|[0-2]?\d)(?:st|nd|rd|th)|${WORD_ORDINAL})(?:(?:,| and| &) (?:the )?(${ORDINAL}))?(?: day)?\b`,
    ([, the, date = "", second], { before, after }) => {
      if (RANKED_NOUN.test(after)) return undefined;
      const dates = [date, second].flatMap((each) => (each ? [dateOf(each)] : []));
      const digits = /^\d/.test(date);
      const cued = DATE_CUE.test(before) && (goesOn.test(after) || (digits && /\bon\s+$/.test(before)));
      if (cued || WEEKDAY_BEFORE.test(before) || (TIME_AFTER.test(after) && (digits || /^\s+of\b/.test(after))))
        return { dates };
      if (!digits || !goesOn.test(after)) return undefined;
      return { dates, rank: the && (dates[0] ?? 0) > 10 && !/\d\s*(?:[ap]m)?\s+$/.test(before) ? "spare" : "follower" };
    },
  ),
  rule(
    re`(?<=${weekdays.source},? )(?:the )?(1[3-9]|2\d|3[01])${NO_CLOCK}(?![-/]| ${months.source})`,
    ([, date], { after }) => (goesOn.test(after) ? { dates: [Number(date)] } : undefined),
  ),
  rule(
    re`\b(?:(?:the )?(${steps.source}) )?(${holidays.source})( monday| day)?\b${YEAR}`,
    ([, step, name, day, year], { before, after }) => {
      // A holiday names a thing as often as a day: "buy Christmas presents".
      const dated =
        step ||
        year ||
        /\b(?:on|before|after|is|was|every)\s+$/.test(before) ||
        TIME_AFTER.test(after) ||
        before === "";
      if (!dated || !(day || year || goesOn.test(after) || TIME_AFTER.test(after))) return undefined;
      const holiday = holidays.get(day?.endsWith("monday") ? `${name}${day}` : name);
      return holiday && { ...holiday, ...(steps.get(step) === -1 && { direction: "previous" }), ...yearOf(year) };
    },
  ),
  rule(re`\b(?:the )?(?:same (?:time|day)(?: and time)?|this time(?= (?:next|${TOMORROW})))\b`, () => ({ same: true })),
];
