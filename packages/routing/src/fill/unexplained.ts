import {
  findPhrases,
  isHan,
  isPersonName,
  type Phrase,
  readOpening,
  type Span,
  type Word,
  withoutCourtesy,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import { isArticle } from "../skills/neighbours.ts";
import type { Slot } from "../skills/slots.ts";
import { isFirm, timeSpans, touches, within } from "../utterance.ts";
import { assign, evidence, isTurnedDown, SIGNS } from "./assign.ts";
import type { Sheet } from "./sheet.ts";

const QUOTED = /"[^"]{1,100}"|(?<!\w)'[^']{1,100}'(?!\w)|《[^》]{1,100}》|「[^」]{1,100}」/g;
/** Little words that may stand inside a name: "Bank of China", "Pride and Prejudice". */
const JOINING = /^(of|the|and|a|in|with)$/;
/** Little Chinese words that no name opens or closes with. Others may be a part of one, as both halves of 成都 are. */
const HAN_EDGES = /^(?:一?[下个份本]|一张|[我你的把请帮给要想再先就是叫那这们])*|(?:一下|[的了吗呢吧啊呀哦啦嘛])*$/g;
const ASIDES: Phrase[] = ["asking", "wanting", "courtesy", "pronoun", "becomes", "not", "negator", "hedge", "nobody"];
/** A name of more characters than this, or of several plain words, may have caught something else. */
const LONGEST_HAN_NAME = 5;

/** Reads short free text, such as a person, a place or a medicine, from the words that nothing else explains. */
export function fillNames(sheet: Sheet): void {
  const slots = sheet.slots("name");
  if (slots.length === 0) return;
  const { said } = sheet;
  const runs = unexplainedRuns(sheet, slots);
  const nameAt = ({ start, end }: Span) => withoutCourtesy(said.text.slice(start, end));
  const fits = (run: Span, slot: Slot) =>
    !isTurnedDown(run, slot, sheet) &&
    (slot.schema.format !== "person" || run.end - run.start === 1 || isPersonName(nameAt(run)));
  const isLacking = ({ name, required }: Slot) => required && sheet.request.params[name] === undefined;
  // A name that the skill needs may be the only unexplained thing in the request. Any other must be announced.
  const inHead = runs.filter((run) => within(run, said.head) && run.end - run.start > 1);
  const likely = inHead.length > 0 ? inHead : runs.filter(({ start }) => start > said.head.start);
  const isAlone = (run: Span) => likely.includes(run) && likely.length <= slots.length;
  const score = (run: Span, slot: Slot) => {
    const beside = fits(run, slot) ? evidence(run, slot, sheet) : -1;
    const isWanted = slot.name === sheet.asked || (isLacking(slot) && isAlone(run));
    // One character is a name only before its title: 王医生.
    if (run.end - run.start === 1 && beside < SIGNS.unit) return 0;
    return beside >= SIGNS.lead || (beside >= 0 && isWanted) ? beside + SIGNS.slight : 0;
  };

  for (const [slot, run] of assign(slots, runs, score)) {
    const name = nameAt(run);
    const isAnnounced = evidence(run, slot, sheet) >= SIGNS.lead && within(run, said.head);
    const isAnswer = slot.name === sheet.asked && said.mood === "bare";
    const mayHoldMore = isHan(name.charAt(0)) ? name.length > LONGEST_HAN_NAME : / [a-z]/.test(name);
    sheet.quote(slot, name, run);
    if (!(isAnnounced || isAnswer) || (mayHoldMore && !isAnswer)) sheet.doubt();
  }
}

/** Stretches of words that are neither values, nor the skill's own, nor the grammar of a request. */
function unexplainedRuns(sheet: Sheet, slots: Slot[]): Span[] {
  const { said, profile } = sheet;
  const { text, folded, words } = said;
  const quoted = Array.from(folded.matchAll(QUOTED), ({ index, 0: all }) => ({
    start: index + 1,
    end: index + all.length - 1,
  }));
  const [because] = findPhrases(folded, "reason");
  const explained = [
    ...quoted,
    ...sheet.taken,
    ...timeSpans(said),
    ...said.ids.filter(isFirm),
    ...said.verbs.slice(0, 1),
    ...ASIDES.flatMap((kind) => findPhrases(folded, kind)),
    { start: 0, end: readOpening(folded, ["filler", "greeting", "correction", "yes"]).end },
    // "My wife" is no part of the name that follows it, and is the name where none does.
    ...findPhrases(folded, "whose").filter(({ end }) => /^ ?[A-Z]/.test(text.slice(end, end + 2))),
    ...(because ? [{ start: because.start, end: text.length }] : []),
  ];
  const borders = new Set(
    profile.slots.flatMap((slot) => [...profile.neighbours(slot).before, ...profile.neighbours(slot).after]),
  );
  const isCapitalised = ({ start, end }: Word) => start > said.head.start && /^[A-Z][a-z]/.test(text.slice(start, end));
  const isPart = (word: Word, at: number) => {
    if (touches(word, explained)) return false;
    const isOwn = borders.has(word.stem) || (word.kind !== "stop" && isIn(profile.vocabulary, words, at));
    if (isCapitalised(word)) return !slots.some((slot) => profile.neighbours(slot).before.has(word.stem));
    return !isOwn && (isHan(word.stem) || !isArticle(word)) && (word.kind === "content" || isHan(word.stem));
  };

  const runs: Span[] = [];
  let between: Word[] = [];
  for (const [at, word] of words.entries()) {
    if (!isPart(word, at)) {
      between.push(word);
      continue;
    }
    const last = runs.at(-1);
    const gap = { start: last?.end ?? 0, end: word.start };
    const joins =
      between.every(({ stem }) => JOINING.test(stem) && !borders.has(stem)) &&
      !(isHan(word.stem) && between.length === 0 && gap.end > gap.start) &&
      !/[,;!?]|\w{3}\./.test(folded.slice(Math.max(0, gap.start - 3), gap.end));
    if (last && joins) last.end = word.end;
    else runs.push({ start: word.start, end: word.end });
    between = [];
  }
  return [...quoted, ...runs.flatMap((run) => trimmed(run, folded) ?? [])];
}

function trimmed({ start, end }: Span, folded: string): Span | undefined {
  const [opening = "", closing = ""] = Array.from(folded.slice(start, end).matchAll(HAN_EDGES), ([edge]) => edge);
  const span = { start: start + opening.length, end: end - closing.length };
  return span.end > span.start ? span : undefined;
}
