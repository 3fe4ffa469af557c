import { findPhrases, fold, readClauses, readMood, readReply } from "@skillbus/language";
import { missingRight } from "@skillbus/protocol";
import type { Hearing } from "../hearing.ts";
import { titleOf, wording } from "../wording/index.ts";
import { type Move, say } from "./move.ts";

const MENU_LENGTH = 25;

/** "Get me a person" asks for one. "Remind me to talk to the manager" and "I don't need an agent" do not. */
export function asksForPerson(text: string, isFramed: (clause: string) => boolean): boolean {
  return readClauses(text).some(({ start, end }) => {
    const clause = text.slice(start, end);
    if (findPhrases(fold(clause).trim(), "person").length === 0) return false;
    return !["negated", "story", "hypothetical"].includes(readMood(clause)) && !isFramed(text.slice(0, end));
  });
}

/** Answers a message that is nothing but a greeting, thanks, a stray yes or a call for help. */
export function smallTalk(text: string, { locale, around, turn }: Hearing): Move | undefined {
  const { kind, kinds, rest } = readReply(text);
  const words = wording[locale];
  if (rest !== "" || kind === "callOff") return undefined;
  if (kind === "help") {
    const titles = around.offers
      .all()
      .filter(({ card, standing }) => standing === "offered" && !missingRight(card, turn.event.user))
      .map(({ card }) => titleOf(card, locale));
    return say("chat", words.menu(titles.slice(0, MENU_LENGTH), titles.length - MENU_LENGTH), "asked what is offered");
  }
  const social = (["farewell", "thanks", "greeting"] as const).find((one) => kinds.includes(one));
  if (social) return say("chat", words[social], "small talk");
  const last = turn.memory?.last;
  const hasWritten = last && around.offers.find(last.skill)?.card.effect !== "read";
  if (kind === "giveUp" || kind === "no")
    return say("chat", hasWritten ? words.alreadyDone : words.leftAlone, "nothing to call off");
  return say("chat", words.nothingOpen, "no question is open");
}
