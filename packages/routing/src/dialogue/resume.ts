import { fold, hasPhrase, readReply, type ShortReply } from "@skillbus/language";
import { cueFor } from "../choose/cue.ts";
import { type Part, split } from "../choose/split.ts";
import type { Hearing } from "../hearing.ts";
import type { Profile } from "../skills/profile.ts";
import type { OpenQuestion, Request } from "../types.ts";
import { wording } from "../wording/index.ts";
import { amend } from "./amend.ts";
import { type Move, say } from "./move.ts";
import { pickSkill } from "./pick-skill.ts";
import { addsRequest, pauses, putsOff, wavers } from "./stalling.ts";
import { understand } from "./understand.ts";

type Open<Kind> = Extract<OpenQuestion, { kind: Kind }>;

const ASKED_AGAIN = "neither an answer nor a refusal, so it is asked again";

const plan = (requests: Request[], reason: string): Move => ({ kind: "plan", requests, reason });

/** Reads a message as the answer to the open question. Undefined when it is about something else. */
export async function resume(
  open: OpenQuestion,
  text: string,
  parts: Part[],
  hearing: Hearing,
): Promise<Move | undefined> {
  const reply = readReply(text);
  if (open.kind === "skill") return pickSkill(open, text, reply, hearing);
  const profiles = open.plan.flatMap(({ skill, version }) => hearing.profile(skill, version) ?? []);
  const asked = open.kind === "value" ? profiles[open.index]?.slots.find(({ name }) => name === open.param) : undefined;
  if (reply.kind && reply.rest === "" && asked?.kind !== "boolean")
    return byShortReply(open, text, reply, profiles, hearing);
  if (putsOff(text, parts, open.kind === "confirm", asked)) return decline(open, hearing);
  if (asked && pauses(text, asked, hearing)) return plan(open.plan, ASKED_AGAIN);

  const amended = await amend(open, text, parts, hearing);
  if (amended?.changed) {
    const reason = open.kind === "value" ? "answers the open question" : "changes a value, to be confirmed afresh";
    return plan(amended.requests, reason);
  }
  const [first] = parts;
  const isOwn = first !== undefined && profiles.some((profile) => cueFor(profile, first.said).strength > 0);
  const isAnother = parts.some((part) => asksForAnother(part, reply, profiles, isOwn));
  const refuses = reply.kind === "no" || reply.kind === "giveUp" || first?.said.mood === "negated" || !first;
  if (refuses && !amended?.restates && !isAnother && (open.kind === "confirm" || isOwn || reply.kind === "giveUp"))
    return decline(open, hearing);

  const isQualified = hasPhrase(fold(text), "but") || hasPhrase(fold(text), "condition");
  if (open.kind === "confirm" && reply.kind === "yes" && !refuses && !isQualified) {
    if (amended?.restates && !wavers(reply.rest)) return agree(open, []);
    const more =
      isAnother && addsRequest(text, reply) && (await understand(reply.rest, split(reply.rest, hearing), hearing));
    if (more && more.kind === "plan") return agree(open, more.requests);
  }
  const isWavering = (reply.kind === "yes" || reply.kind === "hedge") && !isAnother && first?.said.mood !== "question";
  return amended?.restates || isWavering ? plan(open.plan, ASKED_AGAIN) : undefined;
}

/** The message is nothing but a yes, a no, a hedge or small talk. */
function byShortReply(
  open: Open<"confirm" | "value">,
  text: string,
  { kind, kinds }: ShortReply,
  profiles: Profile[],
  hearing: Hearing,
): Move | undefined {
  if (kind === "callOff" && !profiles.some(({ act }) => act === "remove")) {
    // "Just cancel it", while a change to a known thing waits, means the thing. "Cancel" alone means the question.
    const hasThing = profiles[0]?.slots.some((slot) => slot.kind === "id" && slot.name in (open.plan[0]?.params ?? {}));
    return hasThing && hasPhrase(fold(text), "only") ? undefined : decline(open, hearing);
  }
  if (kind === "giveUp" || kind === "no") return decline(open, hearing);
  if (kind === "yes") return open.kind === "confirm" ? agree(open, []) : pickOnlyOption(open);
  if (kind === "callOff" && open.kind === "confirm" && kinds.includes("yes") && !text.includes("?"))
    return agree(open, []);
  const isNoAnswer = kind === "hedge" || kind === "callOff" || (kind === "greeting" && open.kind === "value");
  return isNoAnswer ? plan(open.plan, ASKED_AGAIN) : undefined;
}

function asksForAnother({ said, cue }: Part, reply: ShortReply, profiles: Profile[], isOwn: boolean): boolean {
  if (!cue || profiles.includes(cue.profile) || said.mood === "negated") return false;
  // "No, I don't want it any more" turns this down, and ends nothing else.
  const namesThing = cue.named || said.ids.length > 0 || hasPhrase(said.folded, "pronoun");
  if (reply.kind === "no" && cue.profile.act === "remove" && !namesThing) return false;
  return !isOwn || cue.strength === 2;
}

function agree(open: Open<"confirm">, more: Request[]): Move {
  // After other talk a bare yes may answer anything, so the values are shown again.
  if (open.detours) return plan([...open.plan, ...more], "a yes after other talk, so it is asked again");
  return plan([...open.plan.map((request) => ({ ...request, confirmed: true })), ...more], "the user confirmed");
}

function decline(open: Open<"confirm" | "value">, { why, locale, turn }: Hearing): Move {
  const [request] = open.plan;
  if (open.kind === "confirm" && request) {
    const chosen = { skill: request.skill, version: request.version };
    why.correction = { kind: "declined", message: turn.memory?.last?.message ?? "", chosen, wanted: null };
  }
  return say("chat", wording[locale].calledOff, "the user called it off");
}

function pickOnlyOption(open: Open<"value">): Move {
  const request = open.plan[open.index];
  const [option, another] = request?.gaps?.[open.param]?.options ?? [];
  if (!request || !option || another || open.detours) return plan(open.plan, "yes is no value, so it is asked again");
  const params = { ...request.params, [open.param]: option.id };
  const sources = { ...request.sources, [open.param]: { from: "result" as const } };
  // The user asked for another thing, so "ok" may only take note that it was not found.
  const doubt = request.gaps?.[open.param]?.reason === "no_match" && { doubtful: true };
  return plan(open.plan.with(open.index, { ...request, params, sources, ...doubt }), "took the only option");
}
