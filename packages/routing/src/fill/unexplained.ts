import { findPhrases, isHan, type Phrase, readOpening, type Span, type Word } from "@skillbus/language";
import { isArticle } from "../skills/neighbours.ts";
import { isFirm, timeSpans, touches } from "../utterance.ts";
import type { Sheet } from "./sheet.ts";

const QUOTED = /"[^"]{1,100}"|(?<!\w)'[^']{1,100}'(?!\w)|《[^》]{1,100}》|「[^」]{1,100}」/g;
/** Little words that may stand inside a name: "Bank of China", "Pride and Prejudice". */
const JOINING = /^(of|the|and|a|in|with)$/;
/** Little Chinese words that no name opens or closes with. Others may be a part of one, as both halves of 成都 are. */
const HAN_OPENING = /^(?:一?[下个份本趟]|一张|[我你的把请帮给要想再先就是叫做买订约来去在那这们])*/;
const HAN_CLOSING = /(?:.个|一下|[的了掉吗呢吧啊呀哦啦嘛])*$/;
/** Chinese prepositions that the lexicon counts as telling words. */
const HAN_LEADS = "从去至";
const ASIDES: Phrase[] = [
  "asking",
  "wanting",
  "courtesy",
  "pronoun",
  "becomes",
  "not",
  "negator",
  "hedge",
  "nobody",
  "called",
];
/** No name is longer, and looking no further keeps the cost of a long message down. */
const LONGEST = 100;

/** Stretches of words that are neither values, nor the skill's own, nor the grammar of a request. */
export function unexplainedRuns(sheet: Sheet): Span[] {
  const { text, folded, words } = sheet.said;
  const quoted = Array.from(folded.matchAll(QUOTED), ({ index, 0: all }) => ({
    start: index + 1,
    end: index + all.length - 1,
  }));
  const explained = [...quoted, ...explainedIn(sheet)];
  const borders = bordersOf(sheet);
  const isPart = partTest(sheet, borders);
  const takesAddress = sheet.slots("name").some(({ name }) => name.endsWith("address"));

  const runs: Span[] = [];
  let between: Word[] = [];
  for (const [at, word] of words.entries()) {
    if (touches(word, explained) || !isPart(word, at)) {
      between.push(word);
      continue;
    }
    const last = runs.at(-1);
    const gap = folded.slice(last?.end, word.start);
    const goesOnAsAddress = takesAddress && gap === ", " && /[A-Z\d]/.test(text.charAt(word.start));
    const isParted =
      /[,;!?]/.test(gap) ||
      (gap !== "" && isHan(word.stem)) ||
      /\w{3}\. /.test(folded.slice((last?.end ?? 0) - 3, word.start));
    const joins =
      between.every(({ stem }) => JOINING.test(stem) && !borders.has(stem)) && (goesOnAsAddress || !isParted);
    // The name is only the second word of "poodle Coco", and only the first of Lucky约.
    const [before, here] = [text.charAt(words[at - 1]?.start ?? 0), text.charAt(word.start)];
    if (
      last &&
      joins &&
      /[a-z]/.test(before) &&
      between.length === 0 &&
      /[A-Z]/.test(here) &&
      gap === " " &&
      !takesAddress
    )
      last.start = word.start;
    if (last && joins && !(/[A-Z]/.test(before) && isHan(here) && !takesAddress)) last.end = word.end;
    else runs.push({ start: word.start, end: word.end });
    between = [];
  }
  return [...quoted, ...runs.flatMap((run) => trimmed(run, folded) ?? [])];
}

function explainedIn({ said, taken }: Sheet): Span[] {
  const { text, folded } = said;
  const [because] = findPhrases(folded, "reason");
  return [
    ...taken,
    ...timeSpans(said),
    ...said.ids.filter(isFirm),
    ...said.verbs.slice(0, 1),
    ...ASIDES.flatMap((kind) => findPhrases(folded, kind)),
    { start: 0, end: readOpening(folded, ["filler", "greeting", "correction", "yes"]).end },
    // "My wife" is no part of the name that follows it, and is the name where none does.
    ...findPhrases(folded, "whose").filter(({ end }) => /^ ?[A-Z]/.test(text.slice(end, end + 2))),
    ...(because ? [{ start: because.start, end: text.length }] : []),
  ];
}

/** The words that stand beside values in the triggers. A Chinese character counts only where it is a word by itself. */
function bordersOf({ profile, said }: Sheet): Set<string> {
  const isLittle = (stem: string) =>
    HAN_LEADS.includes(stem) || said.words.some((word) => word.stem === stem && word.kind === "stop");
  return new Set(
    profile.slots.flatMap((slot) => {
      const { before, after } = profile.neighbours(slot);
      return [...before, ...after].filter(
        (stem) => !isHan(stem) || isLittle(stem) || (slot.kind === "name" && profile.vocabulary.has(stem)),
      );
    }),
  );
}

function partTest(sheet: Sheet, borders: Set<string>): (word: Word, at: number) => boolean {
  const { text, words, head } = sheet.said;
  const { vocabulary } = sheet.profile;
  // An answer is the name, though the skill's own words may be in it, unless it leads to values as a trigger does.
  const isAnswer =
    sheet.slots("name").some(({ name }) => name === sheet.asked) &&
    !words.slice(1).some(({ stem, kind }) => kind === "stop" && borders.has(stem));
  const isOwn = ({ stem }: Word, at: number) =>
    isHan(stem)
      ? vocabulary.has(stem + words[at + 1]?.stem) || vocabulary.has(words[at - 1]?.stem + stem)
      : vocabulary.has(stem);

  return (word, at) => {
    if (isAnswer) return word.kind !== "stop" || (isHan(word.stem) && !borders.has(word.stem));
    if (borders.has(word.stem)) return false;
    if (word.start > head.start && /^[A-Z][a-z]/.test(text.slice(word.start, word.end))) return true;
    return !isOwn(word, at) && (isHan(word.stem) || (word.kind === "content" && !isArticle(word)));
  };
}

function trimmed({ start, end }: Span, folded: string): Span | undefined {
  if (end - start > LONGEST) return undefined;
  const opening = HAN_OPENING.exec(folded.slice(start, end))?.[0].length ?? 0;
  const closing = HAN_CLOSING.exec(folded.slice(start + opening, end))?.[0].length ?? 0;
  return opening + closing < end - start ? { start: start + opening, end: end - closing } : undefined;
}
