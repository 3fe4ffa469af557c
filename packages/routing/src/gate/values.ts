import {
  endsWithPhrase,
  findPhrases,
  hasPhrase,
  phraseEnd,
  readClauses,
  readNumbers,
  type Span,
  type TimeMention,
} from "@skillbus/language";
import type { Entity } from "@skillbus/protocol";
import { isAfterthought } from "../fill/afterthought.ts";
import { setAside } from "../fill/aside.ts";
import { shapeOf } from "../fill/ids.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { SpokenTime } from "../fill/times.ts";
import { touches, within } from "../utterance.ts";
import type { Leftovers } from "./account.ts";

/** How many characters of a title may stand before its link and still be a part of the time. */
const TIME_REACH = 30;

/** The parameter whose value the leftover words may change, if there is one. */
export function doubtfulValue(sheet: Sheet, left: Leftovers): string | undefined {
  const time = sheet.when.find(
    (spoken) => left.times.some((rival) => competes(rival, spoken, sheet, left)) || spillsIntoText(spoken, sheet),
  );
  const name = time?.slot.name ?? garbled(sheet) ?? mistaken(sheet, left) ?? amended(sheet, left);
  return name !== undefined && sheet.request.params[name] !== undefined ? name : undefined;
}

/** Whether another time may be the one meant, or a part of it. */
function competes(
  rival: TimeMention,
  { here, mention }: SpokenTime,
  sheet: Sheet,
  { reasons, words }: Leftovers,
): boolean {
  const text = [...sheet.texts.values()].find((span) => touches(rival, [span]));
  // In "remind me at 9 that the match is at 11" the request has its time before the text begins.
  if (text) return isAfterthought(rival, sheet.said) || touches(here, [text]) || !touches(here, [sheet.said.head]);
  // "Friday at 3, I work mornings" is whole before its remark.
  const clause = readClauses(sheet.said.text).filter((one) => touches(rival, [one]) && !touches(here, [one]));
  const isRemark =
    mention.stated.day && mention.stated.hour && words.filter((word) => touches(word, clause)).length > 1;
  return !rival.attributive && !isRemark && !touches(rival, reasons);
}

/** In "remind me in an hour or two to call", the text opens with the rest of the time. */
function spillsIntoText({ here }: SpokenTime, { said, profile, texts }: Sheet): boolean {
  const text = profile.body && texts.get(profile.body.name);
  if (!text) return false;
  const { folded } = said;
  const isLinked = endsWithPhrase(folded.slice(0, text.start), "about");
  const opening = folded.slice(text.start, text.start + TIME_REACH);
  const link = said.words.find(
    ({ start }) =>
      start > text.start && start < text.start + TIME_REACH && phraseEnd(folded, "answering", start) > start,
  );
  if (isLinked || !link) return false;
  const isSpill = ({ start, end }: Span) =>
    text.start + end <= link.start && !touches({ start: text.start + start, end: text.start + end }, here.spans);
  return [...readNumbers(opening), ...findPhrases(opening, "timeWord")].some(isSpill);
}

/** Free text that holds a correction of itself, or a piece cut out of a time, is not what the user meant. */
function garbled({ said, texts, typed, when }: Sheet): string | undefined {
  const repairs = findPhrases(said.folded, "repair").filter((span) => !touches(span, typed));
  const isGarbled = (text: Span) =>
    repairs.some((span) => span.start > text.start && span.end < text.end) ||
    when.some(({ here }) => here.spans.some((span) => within(text, span)));
  return [...texts].find(([, text]) => isGarbled(text))?.[0];
}

/** With a second thought and a later id, either id may be the one that is meant. */
function mistaken({ entities, places }: Sheet, { ids, secondThoughts }: Leftovers): string | undefined {
  const isRivalled = ({ id, param }: Entity) =>
    ids.some(({ value, start }) => start > (places.get(param)?.start ?? 0) && shapeOf(value) === shapeOf(id));
  return secondThoughts.length > 0 ? [...entities.values()].find(isRivalled)?.param : undefined;
}

/** A number or a correction that follows a value and fits nothing else may be meant for it: "9 Elm Road. Flat 3". */
function amended(sheet: Sheet, { words, secondThoughts }: Leftovers): string | undefined {
  const { folded } = sheet.said;
  const corrections = secondThoughts.filter(
    (span) => sheet.isFree(span) && hasPhrase(folded.slice(span.start, span.end + 1), "correction"),
  );
  const digits = words.filter(({ stem }) => /\d/.test(stem));
  const aside = digits.length > 0 ? setAside(sheet.said, false) : [];
  const numbers = digits.filter((word) => !touches(word, aside));
  const isFollowed = (span: Span) =>
    sheet.said.words.some(({ start, kind }) => start >= span.end && kind === "content");
  const [stray] = [...corrections.filter(isFollowed), ...numbers];
  const before = stray && [...sheet.places].filter(([, { end }]) => end > 0 && end <= stray.start);
  const [name] = before?.sort(([, one], [, other]) => other.end - one.end)[0] ?? [];
  const kind = sheet.profile.slots.find((slot) => slot.name === name)?.kind;
  // An id is whole as it stands, and a reason or a title can be read in the confirmation.
  return kind === "id" || kind === "name" || kind === "body" || kind === "text" ? undefined : name;
}
