import {
  endsWithPhrase,
  findPhrases,
  idKey,
  isPhrase,
  type Mood,
  matchesTime,
  type Phrase,
  readClauses,
  readMood,
  readOpening,
  readWords,
  type Span,
  type TimeMention,
  type Word,
} from "@skillbus/language";
import { isAfterthought } from "../fill/afterthought.ts";
import { setAside } from "../fill/aside.ts";
import { alike } from "../fill/match.ts";
import { isRejected } from "../fill/rejected.ts";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { headPhrases, type Id, isFirm, timeSpans, touches, type Utterance, within } from "../utterance.ts";

/** What is left of a message once a skill has taken its own words, its values and the courtesy. */
export interface Leftovers {
  words: Word[];
  times: TimeMention[];
  ids: Id[];
  /** Conditions, hedges and corrections that no reader acted on. */
  secondThoughts: Span[];
  /** Clauses that only say why the user asks. Their words need no other explanation. */
  reasons: Span[];
}

const SECOND_THOUGHTS: Phrase[] = ["condition", "hedge", "correction", "retraction"];

const phrasesIn = ({ folded }: Utterance, kinds: Phrase[]) => kinds.flatMap((kind) => findPhrases(folded, kind));

export function account(sheet: Sheet): Leftovers {
  const { said } = sheet;
  const courtesy = phrasesIn(said, ["courtesy"]);
  const aside = said.ids.length > 0 ? setAside(said, false) : [];
  const polite = [
    openingOf(said),
    ...headPhrases(said, ["wanting", "permission"]),
    ...phrasesIn(said, ["asking"]),
    ...courtesy,
  ];
  const reasons = reasonsIn(said);
  const names = [...sheet.entities.values()].flatMap(({ label }) => readWords(label));
  const isName = ({ stem }: Word) => names.some((name) => alike(name.stem, stem));
  const named = said.words.filter(isName);
  // "Rather than" turns a value down, where "rather" alone corrects one.
  const contrasts = findPhrases(said.folded, "not").filter(({ start, end }) =>
    said.folded.slice(start, end).includes(" "),
  );
  const used = [...sheet.typed, ...sheet.pointers, ...polite, ...contrasts];

  const explained = [
    ...used,
    ...named,
    ...reasons,
    ...sheet.taken,
    ...timeSpans(said),
    ...said.ids.filter(isFirm),
    ...phrasesIn(said, ["filler", "becomes"]),
    ...phrasesIn(said, said.ids.length + said.times.length > 0 ? ["not"] : []),
    ...phrasesIn(said, sheet.profile.delivers ? ["deliver"] : []),
    ...said.verbs.filter(
      ({ act }) =>
        act === sheet.profile.act ||
        act === "create" ||
        (act === "change" && sheet.profile.acts.has(act) && sheet.givesValue),
    ),
  ];
  const isOwn = (word: Word, index: number) =>
    word.kind === "content"
      ? isIn(sheet.profile.vocabulary, said.words, index)
      : !isPhrase(said.folded.slice(word.start, word.end), "loaded");
  return {
    words: said.words.filter((word, index) => !touches(word, explained) && !isOwn(word, index)),
    times: said.times.filter(
      (time) =>
        !isUsed(time, sheet) && !touches(time, courtesy) && !(sheet.when.length === 0 && touches(time, reasons)),
    ),
    ids: said.ids.filter(
      (id) =>
        isFirm(id) && sheet.isFree(id) && !touches(id, aside) && !isRejected(id, said.folded) && !isMeant(id, sheet),
    ),
    secondThoughts: phrasesIn(said, SECOND_THOUGHTS).filter(
      (span) => !touches(span, [...used, ...named]) && !isPartOfText(span, sheet, reasons),
    ),
    reasons,
  };
}

/** "Oops, sorry" before a request corrects an earlier message, and nothing in this one. */
function openingOf({ folded, head }: Utterance): Span {
  const { end } = readOpening(folded.slice(head.start), ["correction", "yes", "filler", "greeting", "likewise"]);
  return head.start > 0
    ? { start: 0, end: readOpening(folded, ["correction", "filler"]).end }
    : { start: 0, end: head.start + end };
}

/** A remark may come before the request, and only a whole statement after it: a fragment there may be a value. */
function reasonsIn({ text, folded, head }: Utterance): Span[] {
  const clausesIn = (start: number, end: number, moods: Mood[]) =>
    start === end
      ? []
      : readClauses(text.slice(start, end))
          .map((clause) => ({ start: start + clause.start, end: start + clause.end }))
          .filter((clause) => moods.includes(readMood(text.slice(clause.start, clause.end))));
  const isQuoted = endsWithPhrase(folded.slice(0, head.start).replace(/[\s,:"]+$/, ""), "quoting");
  const [because] = findPhrases(folded, "reason");
  return [
    ...(isQuoted ? [] : clausesIn(0, head.start, ["statement", "story", "bare", "negated", "request"])),
    ...clausesIn(head.end, text.length, ["statement", "story"]),
    ...(because && because.start > head.start ? [{ start: because.start, end: text.length }] : []),
  ];
}

/** In "there is no sound" and "wait outside", one such word leads into the next and takes nothing back. */
function isPartOfText(span: Span, { said, texts }: Sheet, reasons: Span[]): boolean {
  const next = said.words.find(({ start }) => start >= span.end);
  const phrase = said.folded.slice(span.start, span.end);
  const leadsOn = next?.kind === "content" && !/[ ,.]/.test(phrase + said.folded.slice(span.end, next.start - 1));
  return leadsOn && touches(span, [...texts.values(), ...reasons]) && !isPhrase(phrase, "condition");
}

const isMeant = ({ key }: Id, { entities, further }: Sheet) =>
  [...entities.values(), ...further].some(({ id }) => idKey(id) === key);

/** Whether a time gave a value, picked out the thing, was turned down, or means no more than "now". */
function isUsed(time: TimeMention, sheet: Sheet): boolean {
  const { said, when, entities } = sheet;
  const isHour = time.stated.hour && !time.attributive;
  return (
    touches(time, [...when.flatMap(({ here }) => here.spans), ...said.denied]) ||
    time.spans.every((span) => touches(span, sheet.typed)) ||
    time.role === "from" ||
    isRejected(time, said.folded) ||
    [...entities.values()].some((entity) => entity.time && matchesTime(time, entity.time)) ||
    ([...sheet.texts.values()].some((text) => within(time, text)) &&
      (when.length === 0 || !(isHour || isAfterthought(time, said)))) ||
    (when.length === 0 && (time.attributive || (!time.recurs && matchesTime(time, time.clock.sentAt))))
  );
}
