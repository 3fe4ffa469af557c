import type { Span } from "../text/span.ts";
import { grammar as enGrammar } from "./en/grammar.ts";
import { links as enLinks } from "./en/links.ts";
import { moods as enMoods } from "./en/moods.ts";
import { replies as enReplies } from "./en/replies.ts";
import type { Lexicon } from "./lexicon.ts";
import { grammar as zhGrammar } from "./zh/grammar.ts";
import { links as zhLinks } from "./zh/links.ts";
import { moods as zhMoods } from "./zh/moods.ts";
import { replies as zhReplies } from "./zh/replies.ts";

export type Phrase = keyof Lexicon;

/** Every language is read at once, because people mix them within a sentence. */
const lexicons: Lexicon[] = [
  { ...enReplies, ...enMoods, ...enGrammar, ...enLinks },
  { ...zhReplies, ...zhMoods, ...zhGrammar, ...zhLinks },
];

export const entriesOf = (kind: Phrase) => lexicons.flatMap((lexicon) => lexicon[kind].split(/,\s+/)).filter(Boolean);

/** Not within a Latin word, or an id such as SO-17. Unlike \b, it holds between Chinese characters too. */
const EDGE = "(?:(?<![a-z0-9'])|(?![a-z0-9']|-[a-z0-9]))";
const compiled = new Map<Phrase, { anywhere: RegExp; whole: RegExp; here: RegExp; each: RegExp[] }>();

function patternsOf(kind: Phrase) {
  let patterns = compiled.get(kind);
  if (!patterns) {
    const sources = entriesOf(kind)
      .map((entry) => entry.replaceAll("'", "'?"))
      .sort((one, other) => other.length - one.length);
    const any = `(?:${sources.join("|")})`;
    patterns = {
      anywhere: new RegExp(EDGE + any + EDGE, "g"),
      whole: new RegExp(`^\\s*${any}[\\s,.!?~]*$`),
      here: new RegExp(any + EDGE, "y"),
      each: sources.map((source) => new RegExp(`(?:${source})${EDGE}`, "y")),
    };
    compiled.set(kind, patterns);
  }
  return patterns;
}

export function hasPhrase(folded: string, kind: Phrase): boolean {
  return folded.search(patternsOf(kind).anywhere) >= 0;
}

/** Whether the text is one such phrase and no more. */
export function isPhrase(folded: string | undefined, kind: Phrase): boolean {
  return folded !== undefined && patternsOf(kind).whole.test(folded);
}

/** Where the longest phrase that begins at `start` ends, or `start` if none does. */
export function phraseEnd(folded: string, kind: Phrase, start: number): number {
  const { here, each } = patternsOf(kind);
  here.lastIndex = start;
  // Most places open no phrase, which one pattern can tell. It finds the first that fits, and not the longest.
  if (!here.test(folded)) return start;
  let end = start;
  for (const pattern of each) {
    pattern.lastIndex = start;
    if (pattern.test(folded)) end = Math.max(end, pattern.lastIndex);
  }
  return end;
}

export function findPhrases(folded: string, kind: Phrase): Span[] {
  const { anywhere } = patternsOf(kind);
  const found: Span[] = [];
  // Not matchAll, which copies the pattern on every call.
  anywhere.lastIndex = 0;
  for (let match = anywhere.exec(folded); match; match = anywhere.exec(folded)) {
    const end = phraseEnd(folded, kind, match.index);
    found.push({ start: match.index, end });
    anywhere.lastIndex = Math.max(end, match.index + 1);
  }
  return found;
}

export function endsWithPhrase(folded: string, kind: Phrase): boolean {
  const ending = folded.slice(-40).replace(/[\s:]+$/, "");
  return findPhrases(ending, kind).at(-1)?.end === ending.length;
}

const PAUSE = /(?:[\s,.!?;:~…\-–—]|\uFE0F)*/y;
/** More phrases in a row than anyone opens or closes a message with. */
const MOST_PHRASES = 12;

function afterPause(folded: string, start: number): number {
  PAUSE.lastIndex = start;
  PAUSE.test(folded);
  return PAUSE.lastIndex;
}

/** Reads phrases of these kinds from the start of the text. Of two that are equally long, the earlier kind wins. */
export function readOpening<Kind extends Phrase>(folded: string, kinds: Kind[]): { found: Kind[]; end: number } {
  const found: Kind[] = [];
  let end = afterPause(folded, 0);
  while (end < folded.length && found.length < MOST_PHRASES) {
    const ends = kinds.map((kind) => phraseEnd(folded, kind, end));
    const furthest = Math.max(...ends);
    const kind = kinds[ends.indexOf(furthest)];
    if (furthest === end || !kind) break;
    found.push(kind);
    end = afterPause(folded, furthest);
  }
  return { found, end };
}

/** Where the text ends once closing punctuation and phrases of this kind are left off. */
export function beforeClosing(folded: string, kind: Phrase): number {
  const offset = Math.max(0, folded.length - 120);
  const phrases = findPhrases(folded.slice(offset), kind);
  let end = folded.length;
  for (;;) {
    while (end > 0 && /[\s,.!?;:~…\-–—]/.test(folded.charAt(end - 1))) end--;
    const last = phrases.pop();
    if (!last || offset + last.end !== end) return end;
    end = offset + last.start;
  }
}

/** Where an opening ends, if a pause or a number sets it off from free text. 成都 and "Great Lane" open with no yes. */
export function pastInterjection(folded: string): number {
  const { end } = readOpening(folded, ["correction", "yes", "filler"]);
  const opening = folded.slice(0, end);
  const isSetOff =
    /[,.!?;:~…\-–—]\s*$|\p{Script=Han}\s+$|(i meant?|actually) $|是$/u.test(opening) || /^\d/.test(folded.slice(end));
  const paused = Math.max(opening.lastIndexOf(","), opening.lastIndexOf(".")) + 1;
  return isSetOff ? end : paused + readOpening(folded.slice(paused), ["hesitation"]).end;
}
