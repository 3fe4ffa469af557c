import {
  fold,
  hasPhrase,
  isPhrase,
  readClauses,
  readMood,
  readOpening,
  readReply,
  readVerbs,
  readWords,
  type ShortReply,
  termsOf,
  without,
} from "@skillbus/language";
import type { Part } from "../choose/split.ts";
import type { Hearing } from "../hearing.ts";
import type { Slot } from "../skills/slots.ts";

/** "Can't find the number, leave it" ends the request, since it offers no value and asks for nothing else. */
export function putsOff(text: string, parts: Part[], isConfirming: boolean, asked: Slot | undefined): boolean {
  const asksAnew = ({ said, cue }: Part) =>
    said.ids.length > 0 ||
    said.times.some(({ parts }) => parts.hour !== undefined) ||
    (cue !== undefined &&
      (cue.named || said.head.start > 0) &&
      ["bare", "request", "permission", "question"].includes(said.mood));
  const ends = (clause: string, at: number) => {
    const { kind, rest } = readReply(clause);
    if (rest === "") return kind === "giveUp" || (kind === "no" && isConfirming && at > 0);
    // "Never mind, Jo bought some" gives up and says why, and "stop the milk" may be a title.
    const saysWhy = kind === "giveUp" && at === 0 && ["statement", "story"].includes(readMood(rest));
    return (
      saysWhy ||
      (asked?.kind !== "body" && readOpening(fold(clause), ["dropping", "filler"]).found.includes("dropping"))
    );
  };
  const clauses = readClauses(text).map(({ start, end }) => text.slice(start, end));
  return (clauses.some(ends) || hasPhrase(fold(text), "puttingOff")) && !parts.some(asksAnew) && !/\d/.test(text);
}

/** "Hang on, let me think what it was" asks for time. "Wait for the plumber" opens with one such word, and is a title. */
export function pauses(text: string, asked: Slot, hearing: Hearing): boolean {
  const { end } = readOpening(fold(text), ["hedge"]);
  if (termsOf(readWords(text.slice(0, end)).map((word) => ({ ...word, kind: "content" }))).length < 2) return false;
  // "Give me a second to look at my diary" asks to see no diary.
  const { words, times, ids } = hearing.read(text.slice(end));
  return asked.kind === "body" || (times.length + ids.length === 0 && isPhrase(words[0]?.stem, "answering"));
}

/** "Yes, and show my balance" asks for more. "Right, and what do I get back?" only opens a question. */
export function addsRequest(text: string, { rest }: ShortReply): boolean {
  const lead = fold(text.slice(0, text.length - rest.length));
  const onlyOpens = readOpening(lead, ["filler"]).end === lead.length && readMood(rest) === "question";
  return !onlyOpens && hasPhrase(lead, "adding");
}

/** Whether the words after a yes ask, hesitate or deny. "I don't want it" is a way to say "cancel", and denies nothing. */
export function wavers(rest: string): boolean {
  const folded = fold(
    without(
      rest,
      readVerbs(rest).filter(({ act }) => act === "remove"),
    ),
  );
  const isAsking = folded.includes("?") || !["bare", "request"].includes(readMood(rest));
  return isAsking || (["hedge", "negator", "giveUp", "puttingOff"] as const).some((kind) => hasPhrase(folded, kind));
}
