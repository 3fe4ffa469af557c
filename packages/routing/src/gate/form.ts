import {
  endsWithPhrase,
  findPhrases,
  hasPhrase,
  isHan,
  phraseEnd,
  readClauses,
  readMood,
  readOpening,
  readReply,
  type Word,
  without,
} from "@skillbus/language";
import { type Cue, cueFor } from "../choose/cue.ts";
import { isTaught } from "../choose/stance.ts";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { headPhrases, opensWith, shifted, timeSpans, touches, within } from "../utterance.ts";

/** Whether the words have the form of a request for this skill, or of an answer to its question. */
export function isPlainRequest(sheet: Sheet): boolean {
  if (sheet.resumes) return isPlainAnswer(sheet);
  const cue = cueFor(sheet.profile, sheet.said);
  return asks(sheet, cue) && isCued(sheet, cue) && !isGoverned(sheet);
}

function asks({ said, profile, givesValue }: Sheet, cue: Cue): boolean {
  const { mood, folded, head } = said;
  if (mood === "request") return true;
  if (mood === "bare") return !folded.slice(head.start, head.end).trimEnd().endsWith("?") || givesValue;
  // "Can I cancel it?" may only ask whether that is allowed.
  if (mood === "permission") return profile.act !== "remove" || givesValue;
  return isTaught(cue);
}

function isCued(sheet: Sheet, { frame, verb, named, echo, familiar, foreign }: Cue): boolean {
  const { profile, said } = sheet;
  // A Chinese request need not open with its verb, so that an opening word says little.
  const opensWithVerb = !isHan(said.folded.charAt(0)) && opensWith(profile.leads, said);
  const isCommand = said.mood !== "bare" || verb === "agrees" || opensWithVerb;
  if (!profile.body) {
    const isOnTopic = familiar > 0 && (isCommand || said.verbs.length > 0) && (sheet.givesValue || verb === "agrees");
    return named || echo > 0 || isOnTopic || (verb === "agrees" && profile.act !== "create");
  }
  // Free text explains any words at all, so a noun alone is too little: "ticket about the lamp was useless".
  const isAsked = isCommand || echo > 1 || sheet.when.length > 0;
  return frame?.addressed === true || (isAsked && (frame !== undefined || named || echo > 0 || foreign === 0));
}

/** Any words can be free text, but "ugh, I forgot" is no title. */
function isPlainAnswer({ said, profile, asked, texts }: Sheet): boolean {
  if (asked === undefined || asked !== profile.body?.name || !texts.has(asked)) return true;
  return readReply(said.text).kind === undefined && readOpening(said.folded, ["filler"]).found.length === 0;
}

/** Whether the words before the skill's own make it somebody else's act, or no act at all: "she'll", "had to". */
export function isGoverned({ said, profile }: Sheet): boolean {
  const { folded, head, words } = said;
  const noun = words.find((word, index) => within(word, head) && isIn(profile.nouns, words, index));
  const polite = headPhrases(said, ["asking", "wanting", "permission"]);
  const starts = [...said.verbs, ...polite, ...(noun ? [noun] : [])].map(({ start }) => start);
  const opened = head.start + readOpening(folded.slice(head.start), ["filler"]).end;
  const end = Math.min(...starts.filter((start) => start >= head.start));
  if (end <= opened || end > head.end) return false;
  const lead = without(folded.slice(0, end), [
    { start: 0, end: head.start },
    ...timeSpans(said).filter((span) => span.end <= end),
  ]);
  return endsWithPhrase(lead, "governing");
}

/** Whether a later clause turns against the request: "…but I'm keeping it", 算了 别买. Free text may say anything. */
export function isTakenBack({ said, profile }: Sheet): boolean {
  const { folded, head, words, ids } = said;
  if (head.end === folded.length || (profile.body && profile.card.effect === "write")) return false;
  const marks = [...findPhrases(folded, "keeping"), ...findPhrases(folded, "negator")];
  const isOwn = (word: Word) =>
    [profile.before, profile.nouns].some((terms) => isIn(terms, words, words.indexOf(word)));
  return readClauses(folded.slice(head.end)).some((span) => {
    const clause = shifted(span, head.end);
    const text = folded.slice(clause.start, clause.end).trim();
    const rest = words.filter((word) => word.kind === "content" && within(word, clause) && !touches(word, marks));
    // "…but keep yoga" is about another thing.
    const objects = endsWithPhrase(folded.slice(0, clause.start), "but") && hasPhrase(text, "speaker");
    const keepsIt = hasPhrase(text, "keeping") && (rest.length === 0 || objects);
    const deniesIt = readMood(text) === "negated" && rest.length > 0 && rest.every(isOwn) && ids.length < 2;
    return keepsIt || deniesIt || phraseEnd(text, "dropping", 0) > 0;
  });
}
