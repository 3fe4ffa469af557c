import { idKey } from "@skillbus/language";
import { limits } from "@skillbus/protocol";
import type { Choice } from "../choose/choice.ts";
import { choose } from "../choose/choose.ts";
import type { Part } from "../choose/split.ts";
import { fill } from "../fill/fill.ts";
import type { Hearing } from "../hearing.ts";
import { consult } from "../model/consult.ts";
import type { Request } from "../types.ts";
import { isFirm } from "../utterance.ts";
import { titleOf, wording } from "../wording/index.ts";
import { followUp } from "./follow-up.ts";
import { type Move, say } from "./move.ts";

/** A longer message is not kept while the user picks a skill. */
const KEPT_TEXT = 1000;

function isUnclear(choice: Choice, { said }: Part): boolean {
  if (choice.kind === "request") {
    const { doubtful, gaps = {} } = choice.sheet.request;
    return doubtful === true || Object.values(gaps).some(({ reason }) => reason === "no_match");
  }
  return choice.kind === "options" || (choice.kind === "none" && said.mood !== "story" && said.mood !== "negated");
}

const holdsValue = ({ said }: Part) => said.times.some(({ stated }) => stated.hour) || said.ids.some(isFirm);

/** A time or an id that fits no skill by itself goes to the request before it, to be confirmed. */
async function repeated(before: Choice | undefined, part: Part, hearing: Hearing): Promise<Choice | undefined> {
  if (before?.kind !== "request" || !holdsValue(part) || !["bare", "request"].includes(part.said.mood))
    return undefined;
  const sheet = await fill(before.sheet.profile, part.said, hearing);
  sheet.doubt();
  const usesValue = sheet.slots("id", "date-time").some(({ name }) => sheet.spoken.has(name));
  return usesValue ? { kind: "request", sheet, reason: "repeats the request before it" } : undefined;
}

/** Reads a message as new requests. */
export async function understand(text: string, parts: Part[], hearing: Hearing): Promise<Move> {
  const { locale, why, turn } = hearing;
  const words = wording[locale];
  const [only, second] = parts;
  if (!only) return say("chat", words.leftAlone, "the request was taken back");
  const leaning = second ? undefined : await followUp(text, only, hearing);
  if (leaning) return leaning;

  const choices: Choice[] = [];
  const requests: Request[] = [];
  const before = hearing.mentions;
  for (const part of parts) {
    const chosen = await choose(part, hearing);
    const choice = (chosen.kind === "none" && (await repeated(choices.at(-1), part, hearing))) || chosen;
    choices.push(choice);
    if (choice.kind === "request") {
      if (part.guessed) choice.sheet.doubt();
      requests.push(...hearing.adopt(choice.sheet));
    }
    if (isUnclear(choice, part)) why.unclear = true;
  }
  if (why.unclear && hearing.faculties.model) {
    const advised = await consult(text, parts, before, hearing);
    if (advised && (advised.kind === "plan" || requests.length === 0)) return advised;
  }

  const plan = merged(requests, hearing);
  if (plan.length > limits.planLength) return say("refused", words.tooMany(limits.planLength), "too many requests");
  const reason = [...new Set(choices.map((choice) => choice.reason))].join("; ");
  const options = choices.find((choice) => choice.kind === "options");
  const talk = choices.find((choice) => choice.kind === "talk");
  if (plan.length > 0) {
    // A clause that was not understood may have been meant for another, so no write runs beside one.
    if (
      choices.some(({ kind }) => kind !== "request") ||
      plan.some((request) => request.doubtful && hearing.profile(request.skill)?.card.effect === "write")
    )
      for (const request of plan) if (hearing.profile(request.skill)?.card.effect !== "read") request.doubtful = true;
    const unsure = options?.cards[0] ?? talk?.card;
    const isLeftOut = unsure && !plan.some(({ skill }) => skill === unsure.name);
    const isUnread = parts.some((part, at) => choices[at]?.kind === "none" && holdsValue(part));
    const note = isLeftOut ? words.leftOut(titleOf(unsure, locale)) : isUnread && words.restUnread;
    return { kind: "plan", requests: plan, reason, ...(note && { note }) };
  }
  if (options) {
    const skills = options.cards.map(({ name }) => name);
    const question = {
      kind: "skill",
      skills,
      text: text.length > KEPT_TEXT ? "" : text,
      masked: hearing.masked(text),
      sentAt: turn.sentAt,
    } as const;
    return {
      kind: "say",
      status: "question",
      text: words.didYouMean(options.cards.map((card) => titleOf(card, locale))),
      question,
      reason,
    };
  }
  if (talk) return say("chat", words.onlyTalk(titleOf(talk.card, locale)), reason);
  if (parts.some(({ said }) => ["request", "bare", "permission", "question"].includes(said.mood))) why.unmatched = true;
  return say("chat", only.said.mood === "negated" ? words.leftAlone : words.noSkill, reason);
}

/** Saying a thing twice, or changing one thing in two clauses, is one request. */
export function merged(requests: Request[], hearing: Hearing): Request[] {
  const plan: Request[] = [];
  const same = (one: unknown, other: unknown) => idKey(String(one)) === idKey(String(other));
  for (const request of requests) {
    const whole = hearing.profile(request.skill)?.slots.find(({ kind }) => kind === "whole")?.name;
    const asking = plan.find(({ skill }) => skill === request.skill);
    if (whole && asking) {
      asking.params[whole] = `${asking.params[whole]} ${request.params[whole]}`;
      continue;
    }
    const twin = plan.find(
      ({ skill, params }) =>
        skill === request.skill &&
        Object.entries(request.params).every(
          ([name, value]) => params[name] === undefined || same(params[name], value),
        ),
    );
    const hasBody = hearing.profile(request.skill)?.body;
    if (!twin || (hasBody && request.params[hasBody.name] === undefined && request.gaps)) {
      plan.push(request);
      continue;
    }
    Object.assign(twin.params, request.params);
    Object.assign(twin.sources, request.sources);
    if (request.gaps) twin.gaps = { ...twin.gaps, ...request.gaps };
    if (request.doubtful) twin.doubtful = true;
  }
  return plan;
}
