import { stem, tokensOf } from "./features.ts";
import type { Lesson } from "./lessons.ts";
import { GAP } from "./slots.ts";

/** The fixed words of a trigger with free text in it, such as "add … to my calendar". */
export interface Frame {
  /** Runs of words, each with a space before and after, in their order. */
  runs: string[];
  /** How telling those words are, from 0 to 1. */
  strength: number;
}

/** Summed rarity at which a frame is as telling as any. */
const TELLING = 9;

export function framesOf({ examples }: Lesson, rarityOf: (word: string) => number): Frame[] {
  return examples.flatMap(({ fixed }) => {
    if (!fixed) return [];
    const runs = fixed
      .split(GAP)
      .map((run) => tokensOf(run).map(stem))
      .filter((run) => run.length > 0);
    const rarity = runs.flat().reduce((sum, word) => sum + rarityOf(word), 0);
    return { runs: runs.map(spaced), strength: Math.min(1, rarity / TELLING) ** 2 };
  });
}

export const spaced = (words: string[]) => ` ${words.join(" ")} `;

/**
 * How well a message fits the best of these frames. Free text may hold unknown words or another skill's verb, which
 * would drown the few that frame it. A frame that starts later counts for less, as it may lie inside another's value.
 */
export function fitOf(frames: Frame[], message: string): number {
  let best = 0;
  for (const { runs, strength } of frames) {
    const start = message.indexOf(runs[0] ?? GAP);
    if (start < 0) continue;
    let end = start;
    for (const run of runs) {
      const at = end < 0 ? -1 : message.indexOf(run, end);
      end = at < 0 ? -1 : at + run.length - 1;
    }
    if (end >= 0) best = Math.max(best, strength * (1 - start / message.length));
  }
  return best;
}
