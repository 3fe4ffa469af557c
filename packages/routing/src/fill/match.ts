import { isHan, matchesTime, readWords, type TimeMention, type Word } from "@skillbus/language";
import type { Entity } from "@skillbus/protocol";

/** What the user said about a thing, short of its id. */
export interface Description {
  words: Word[];
  /** Those of the words that the skill's own vocabulary does not explain. */
  foreign: Word[];
  times: TimeMention[];
}

export interface Matches {
  entities: Entity[];
  /** The words fit only in part: "dentist meeting" against "team meeting". */
  weak: boolean;
  /** Words, and not a time alone, picked them. */
  named: boolean;
}

/** "Head" is short for "headphones". A Chinese character matches only itself. */
export const alike = (one: string, other: string) =>
  one === other || (Math.min(one.length, other.length) >= 4 && (one.startsWith(other) || other.startsWith(one)));

function compare({ words, foreign }: Description, { label }: Entity) {
  const own = readWords(label).filter(({ kind }) => kind !== "stop");
  const isOwn = ({ stem }: Word) => own.some((word) => alike(word.stem, stem));
  const shared = words.filter(isOwn);
  const telling = shared.filter(({ kind }) => kind === "content");
  const isWhole = own.length > 0 && own.every(({ stem }) => words.some((word) => alike(word.stem, stem)));
  const stray = foreign.some((word) => !isOwn(word));
  // One character in common is a coincidence, unless it is all that was said.
  const isChance = stray && telling.length === 1 && isHan(telling[0]?.stem ?? "");
  const score = isWhole && telling.length === 0 ? 0.5 : isChance ? 0.25 : telling.length;
  return { score, weak: stray && !isWhole, telling, isWhole };
}

/** The things that fit a description best. All of them, when it says nothing. */
export function matching(description: Description, pool: Entity[]): Matches {
  const { times, foreign } = description;
  const timely = pool.filter(({ time }) => !time || times.every((mention) => matchesTime(mention, time)));
  const compared = timely.map((entity) => ({ entity, ...compare(description, entity) }));
  const best = Math.max(0, ...compared.map(({ score }) => score));
  if (best > 0) {
    const leading = compared.filter(({ score }) => score === best);
    // A thing that other words name in full is no less likely for having a shorter name.
    const isApart = (word: Word) => leading.every(({ telling }) => !telling.includes(word));
    const top = compared.filter(
      ({ score, isWhole, telling }) => score === best || (isWhole && score >= 1 && telling.every(isApart)),
    );
    return { entities: top.map(({ entity }) => entity), weak: top.every(({ weak }) => weak), named: true };
  }
  const byTime = times.length > 0 && pool.some(({ time }) => time);
  const unnamed = description.words.some(({ kind }) => kind === "content");
  return { entities: byTime || foreign.length === 0 ? timely : [], weak: byTime && unnamed, named: false };
}
