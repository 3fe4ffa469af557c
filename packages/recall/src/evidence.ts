import { stem } from "./features.ts";
import { type Frame, fitOf, framesOf, spaced } from "./frames.ts";
import { highest } from "./highest.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";
import type { Meaning, Traits } from "./likeness.ts";
import { type Closeness, closenessOf, overall } from "./neighbours.ts";
import { mapPaced } from "./pace.ts";
import { plain } from "./plain.ts";
import { fitSpelling } from "./spelling.ts";
import type { SkillDocument } from "./types.ts";
import { WordSpace } from "./word-space.ts";

/** What speaks for one skill. */
export interface Signals extends Traits {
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
  notFor: boolean;
}

export interface Index {
  lessons: Lesson[];
  words: WordSpace;
  frames: Frame[][];
  /** A message as it is compared with this catalog. */
  read(text: string): string;
}

export interface Question {
  tokens: string[];
  meaning: Meaning | undefined;
  visible(skill: string): boolean;
  limit: number;
}

/** Only this many skills are looked at closely, whatever the catalog's size. */
const SHORTLIST = 16;
/** A `not_for` example less like the message than this says nothing about it. */
const NOT_FOR_FLOOR = 0.3;
/** The likeness that a message is given when it fits a frame fully. */
const FRAME_LIKENESS = 0.7;

export async function indexOf(documents: readonly SkillDocument[]): Promise<Index> {
  const lessons = await lessonsOf(documents);
  const words = await WordSpace.fit(lessons);
  const frames = await mapPaced(lessons, (lesson) => framesOf(lesson, (word) => words.rarityOf(word)));
  const mend = await fitSpelling(lessons);
  return { lessons, words, frames, read: (text) => mend(plain(text)) };
}

/** Shortlists skills by their centres, then looks at their examples. */
export function gatherEvidence({ lessons, words: space, frames }: Index, question: Question): Evidence[] {
  const { tokens, meaning, visible, limit } = question;
  const words = space.compare(tokens);
  const message = spaced(tokens.map(stem));

  const rough = meaning ? words.centres.map((centre, at) => centre + (meaning.centres[at] as number)) : words.centres;
  const lessonAt = (index: number) => lessons[index] as Lesson;
  const shortlist = highest(rough, Math.max(SHORTLIST, limit), (index) => visible(lessonAt(index).skill));
  const closeness = closenessOf(shortlist.map(lessonAt), words, meaning);
  const domains = new Map<string | undefined, number>();
  for (const [at, { explained }] of closeness.entries()) {
    const { domain } = lessonAt(shortlist[at] as number);
    if (domain) domains.set(domain, (domains.get(domain) ?? 0) + explained);
  }

  return shortlist.map((index, at) => {
    const { skill, domain, examples, counterexamples } = lessonAt(index);
    const nearest = closeness[at] as Closeness;
    const frame = fitOf(frames[index] ?? [], message);
    const bar = Math.max(nearest.overall, FRAME_LIKENESS * frame, NOT_FOR_FLOOR);
    return {
      skill,
      examples: Math.max(1, examples.length),
      notFor: counterexamples.some((example) => overall(words.to(example), meaning?.to(example)) > bar),
      signals: {
        wordCentre: words.centres[index] as number,
        wordNearest: Math.max(nearest.byWords, FRAME_LIKENESS * frame),
        meaningCentre: meaning?.centres[index] ?? 0,
        meaningNearest: nearest.byMeaning,
        tightness: meaning?.traits[index]?.tightness ?? 0,
        plainness: meaning?.traits[index]?.plainness ?? 0,
        explained: nearest.explained,
        domain: domains.get(domain) ?? nearest.explained,
        frame,
      },
    };
  });
}
