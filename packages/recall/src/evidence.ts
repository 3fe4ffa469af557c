import { stem } from "./features.ts";
import { type Frame, fitOf, framesOf, spaced } from "./frames.ts";
import { bySkill, type Example, type Lesson, lessonOf } from "./lessons.ts";
import type { Likeness } from "./likeness.ts";
import { mapPaced } from "./pace.ts";
import { ridgeWeights } from "./ridge.ts";
import type { SkillDocument } from "./types.ts";
import { WordSpace } from "./word-space.ts";

/** What speaks for one skill. */
export interface Signals {
  /** Likeness to the centre of its examples, and to the nearest one. */
  wordCentre: number;
  wordNearest: number;
  meaningCentre: number;
  meaningNearest: number;
  /** The part of the message that its examples explain, and that those of its domain do. */
  explained: number;
  domain: number;
  /** The fit of its best trigger with free text in it. */
  frame: number;
}

export interface Evidence {
  skill: string;
  signals: Signals;
  /** How many examples it has. */
  examples: number;
  /** How much nearer its nearest `not_for` example is than anything that starts it; 0 when it is not nearer. */
  against: number;
}

export interface Index {
  lessons: Lesson[];
  words: WordSpace;
  frames: Frame[][];
}

export interface Question {
  tokens: string[];
  meaning: Likeness | undefined;
  visible(skill: string): boolean;
  limit: number;
}
const E = (k: string, d: number) => +(process.env[k] ?? d);
/** Only this many skills, and this many of their examples, are looked at closely, whatever the catalog's size. */
const SHORTLIST = E("SL", 12);
const NEIGHBOURS = { words: E("NW", 24), meaning: E("NM", 48) };
const RIDGE = { words: E("RW", 0.2), meaning: E("RM", 0.05) };
const GA = E("GA", 1.5),
  LW = E("LW", 0.2),
  Q = E("Q", 0);

export async function indexOf(documents: readonly SkillDocument[]): Promise<Index> {
  const lessons = await mapPaced(bySkill(documents), ([skill, versions]) => lessonOf(skill, versions));
  const words = await WordSpace.fit(lessons);
  const frames = await mapPaced(lessons, (lesson) => framesOf(lesson, (word) => words.rarityOf(word)));
  return { lessons, words, frames };
}

/** Shortlists skills by their centres, then fits a small classifier to their examples nearest the message. */
export function gatherEvidence({ lessons, words: space, frames }: Index, question: Question): Evidence[] {
  const { tokens, meaning, visible, limit } = question;
  const words = space.compare(tokens);
  const message = spaced(tokens.map(stem));
  const kernel = (byWords: number, byMeaning: number | undefined) =>
    byMeaning === undefined ? byWords + Q * byWords * byWords : Math.exp(GA * (byMeaning - 1)) + LW * byWords;

  const rough = words.centres.map((centre, index) => centre + (meaning?.centres[index] ?? 0));
  const shortlist = highest(rough, Math.max(SHORTLIST, limit), (index) => visible((lessons[index] as Lesson).skill));
  const near: { example: Example; likeness: number; signals: Signals }[] = [];
  const evidence = shortlist.map((index) => {
    const { skill, domain, examples, counterexamples } = lessons[index] as Lesson;
    const signals = {
      wordCentre: words.centres[index] as number,
      wordNearest: 0,
      meaningCentre: meaning?.centres[index] ?? 0,
      meaningNearest: 0,
      explained: 0,
      domain: 0,
      frame: fitOf(frames[index] ?? [], message),
    };
    for (const example of examples) {
      const [byWords, byMeaning] = [words.to(example) ?? 0, meaning?.to(example)];
      signals.wordNearest = Math.max(signals.wordNearest, byWords);
      signals.meaningNearest = Math.max(signals.meaningNearest, byMeaning ?? 0);
      if (meaning ? byMeaning !== undefined : byWords > 0)
        near.push({ example, likeness: kernel(byWords, byMeaning), signals });
    }
    const against = (example: Example) => (words.to(example) ?? 0) + (meaning?.to(example) ?? 0);
    const own = Math.max(
      signals.wordNearest + signals.meaningNearest,
      (meaning ? 2 : 1) * Math.max(signals.frame, 0.3),
    );
    return {
      skill,
      domain,
      signals,
      examples: examples.length,
      against: Math.max(0, ...counterexamples.map((example) => against(example) - own)),
    };
  });

  const mode = meaning ? "meaning" : "words";
  const neighbours = near.sort((a, b) => b.likeness - a.likeness).slice(0, NEIGHBOURS[mode]);
  const exampleAt = (at: number) => neighbours[at]?.example as Example;
  const weights = ridgeWeights(
    neighbours.map(({ likeness }) => likeness),
    (row) => {
      const [byWords, byMeaning] = [words.from(exampleAt(row)), meaning?.from(exampleAt(row))];
      return (column) => kernel(byWords(exampleAt(column)), byMeaning?.(exampleAt(column)));
    },
    RIDGE[mode],
  );
  for (const [at, { signals }] of neighbours.entries()) signals.explained += weights[at] as number;
  for (const { domain, signals } of evidence) {
    for (const other of evidence) if (domain && other.domain === domain) signals.domain += other.signals.explained;
  }
  return evidence;
}

/** The places of the `count` highest scores that pass, best first. `passes` is asked only of contenders. */
function highest(scores: Float32Array, count: number, passes: (index: number) => boolean): number[] {
  const best: number[] = [];
  const beats = (index: number, other: number) => (scores[index] as number) > (scores[other] as number);
  for (let index = 0; index < scores.length; index++) {
    if ((best.length === count && !beats(index, best[count - 1] as number)) || !passes(index)) continue;
    best.splice(best.findLastIndex((other) => !beats(index, other)) + 1, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}
