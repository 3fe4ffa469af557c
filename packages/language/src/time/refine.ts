import { fold } from "../text/fold.ts";
import { amend } from "./correct.ts";
import { type Clock, type Parts, statedIn, type TimeMention } from "./parts.ts";
import { mentionOf, readGroups } from "./read.ts";
import { resolveTime } from "./resolve.ts";

const MAX_BARE_ANSWER = 24;
const HALF_OF_DAY = /^(?:in the )?([ap])\.? ?m\W*(?:one|please|pls|thanks)?$/;
const ONLY_COURTESY = /^[\s.!吧]*(?:please|pls|thanks)?$/;

/** A bare answer leans on the question, so it is read with each word that the question may imply. */
function readBare(answer: string, wantsDay: boolean): Parts | undefined {
  const bare = fold(answer).trim().replace(/^the /, "");
  if (bare.length > MAX_BARE_ANSWER) return undefined;
  const half = HALF_OF_DAY.exec(bare)?.[1];
  if (half) return { meridiem: half === "a" ? "am" : "pm" };

  const asDay = wantsDay ? [`on the ${bare}`, `on the ${bare}th`, `${bare}号`] : [];
  for (const guess of [
    ...asDay,
    `at ${bare}`,
    `in ${bare}`,
    `in the ${bare}`,
    `${bare}后`,
    `到${bare}`,
    `${bare}点钟`,
  ]) {
    const whole = readGroups(guess).find(({ start, end }) => start <= 1 && ONLY_COURTESY.test(guess.slice(end)));
    if (whole) return whole.parts;
  }
  return undefined;
}

function readAnswer(answer: string, wantsDay: boolean): Parts | undefined {
  const direct = readGroups(answer).at(-1)?.parts;
  const isBareFirst = wantsDay || HALF_OF_DAY.test(fold(answer).trim());
  return isBareFirst ? (readBare(answer, wantsDay) ?? direct) : (direct ?? readBare(answer, wantsDay));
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
  return mentionOf({ ...asked, attributive: false, parts: amend(asked.parts, parts) }, keepsDay ? asked.clock : clock);
}
