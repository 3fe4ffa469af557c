import { stem } from "./features.ts";
import { type Frame, fitOf, framesOf, spaced } from "./frames.ts";
import { highest } from "./highest.ts";
import { bySkill, type Example, type Lesson, lessonOf } from "./lessons.ts";
import type { Meaning, Traits } from "./likeness.ts";
import { explain, type Neighbour } from "./neighbours.ts";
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
  const lessons = await mapPaced(bySkill(documents), ([skill, versions]) => lessonOf(skill, versions));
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
  const compare = (example: Example): Neighbour => ({
    example,
    byWords: words.to(example) ?? 0,
    byMeaning: meaning?.to(example),
    part: 0,
  });
  const overall = ({ byWords, byMeaning = byWords }: Neighbour) => (byWords + byMeaning) / 2;

  const rough = words.centres.map((centre, index) => centre + (meaning?.centres[index] ?? 0));
  const isVisible = (index: number) => visible((lessons[index] as Lesson).skill);
  const shortlist = highest(rough, Math.max(SHORTLIST, limit), isVisible).map((index) => {
    const lesson = lessons[index] as Lesson;
    const compared: Neighbour[] = [];
    for (const example of lesson.examples) {
      if (words.to(example) || meaning) compared.push(compare(example));
    }
    return { index, lesson, compared, explained: 0 };
  });
  explain(([] as Neighbour[]).concat(...shortlist.map(({ compared }) => compared)), words, meaning);
  for (const skill of shortlist) for (const { part } of skill.compared) skill.explained += part;

  return shortlist.map(({ index, lesson, compared, explained }) => {
    const nearest = (by: (neighbour: Neighbour) => number) =>
      compared.reduce((best, next) => Math.max(best, by(next)), 0);
    const kin = shortlist.filter(
      (other) => other.index === index || (lesson.domain && other.lesson.domain === lesson.domain),
    );
    const frame = fitOf(frames[index] ?? [], message);
    const bar = Math.max(nearest(overall), FRAME_LIKENESS * frame, NOT_FOR_FLOOR);
    return {
      skill: lesson.skill,
      examples: Math.max(1, lesson.examples.length),
      notFor: lesson.counterexamples.some((example) => overall(compare(example)) > bar),
      signals: {
        wordCentre: words.centres[index] as number,
        wordNearest: Math.max(
          nearest(({ byWords }) => byWords),
          FRAME_LIKENESS * frame,
        ),
        meaningCentre: meaning?.centres[index] ?? 0,
        meaningNearest: nearest(({ byMeaning = 0 }) => byMeaning),
        tightness: meaning?.traits[index]?.tightness ?? 0,
        plainness: meaning?.traits[index]?.plainness ?? 0,
        explained,
        domain: kin.reduce((sum, other) => sum + other.explained, 0),
        frame,
      },
    };
  });
}
