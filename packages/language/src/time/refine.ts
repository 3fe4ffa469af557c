import { fold } from "../text/fold.ts";
import { lacksSingleDay } from "./days.ts";
import { type Clock, DAY_FIELDS, isExact, namesDay, type Parts, statedIn, type TimeMention } from "./parts.ts";
import { mentionOf, readGroups } from "./read.ts";
import { resolveTime } from "./resolve.ts";

const HOUR_FIELDS = ["hour", "minute", "second", "meridiem"] as const;
const MAX_BARE_ANSWER = 24;

/** A bare answer leans on the question, so it is read with the word that the question implies. */
function readAnswer(answer: string, wantsDay: boolean): Parts | undefined {
  const bare = fold(answer).trim().replace(/^the /, "");
  if (bare.length <= MAX_BARE_ANSWER) {
    const half = /^(?:in the )?([ap])\.? ?m\W*(?:one|please|pls|thanks)?$/.exec(bare)?.[1];
    if (half) return { meridiem: half === "a" ? "am" : "pm" };
  }
  const implied = wantsDay ? [`on the ${bare}`, `on the ${bare}th`, `${bare}号`] : [];
  const spelled = [`at ${bare}`, `in ${bare}`, `in the ${bare}`, `${bare}后`, `到${bare}`, `${bare}点钟`];
  const guesses = bare.length <= MAX_BARE_ANSWER ? [...implied, ...spelled] : [];
  const whole = guesses.flatMap((guess) =>
    readGroups(guess).filter(
      ({ start, end }) => start <= 1 && /^[\s.!吧]*(?:please|pls|thanks)?$/.test(guess.slice(end)),
    ),
  );
  const direct = readGroups(answer);
  return (wantsDay ? (whole[0] ?? direct.at(-1)) : (direct.at(-1) ?? whole[0]))?.parts;
}

function merge(asked: Parts, answer: Parts): Parts {
  if (asked.unclear || (answer.offset && isExact(answer.offset))) return answer;
  const kept: Parts = { ...asked };
  const drop = (fields: readonly (keyof Parts)[]) => {
    for (const field of fields) delete kept[field];
  };
  drop(["bound"]);
  if (asked.offset && isExact(asked.offset) && asked.offset.from !== "stated") drop(["offset"]);
  if (answer.hour !== undefined) drop(HOUR_FIELDS);
  if (answer.meridiem && answer.meridiem !== "24h") drop(["period"]);
  if ((answer.hour ?? 0) > 12) drop(["period"]);
  if (answer.period) drop(["meridiem"]);
  if (statedIn(answer).day) {
    // "Next week" then "Tuesday" narrows the day; any other new day replaces the old one.
    const narrows = namesDay(asked) && lacksSingleDay(asked) && !lacksSingleDay(answer) && !answer.direction;
    const within = asked.weekOffset === undefined ? answer.dates && !answer.month : answer.weekdays;
    if (!(narrows && within)) drop([...DAY_FIELDS, "offset"]);
  }
  return { ...kept, ...answer };
}

/**
 * What was asked about, completed or corrected by the answer; undefined when the answer holds no time. The spans stay
 * those of the first message.
 */
export function refineTime(asked: TimeMention, answer: string, clock: Clock): TimeMention | undefined {
  const open = resolveTime(asked);
  const parts = readAnswer(answer, !open.ok && open.problem === "needs_day" && asked.parts.weekOffset === undefined);
  if (!parts) return undefined;
  // "Tomorrow" keeps the meaning that it had when it was said, even if the answer comes after midnight.
  const keepsDay = asked.stated.day && !asked.recurs && !statedIn(parts).day;
  const { start, end, spans, role } = asked;
  const group = { start, end, spans, ...(role && { role }), attributive: false, topical: false };
  return mentionOf({ ...group, parts: merge(asked.parts, parts) }, keepsDay ? asked.clock : clock);
}
