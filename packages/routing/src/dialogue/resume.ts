import {
  fold,
  hasPhrase,
  isPhrase,
  readClauses,
  readMood,
  readOpening,
  readReply,
  readVerbs,
  without,
} from "@skillbus/language";
import { cueFor } from "../choose/cue.ts";
import { type Part, split } from "../choose/split.ts";
import type { Hearing } from "../hearing.ts";
import type { OpenQuestion, Request } from "../types.ts";
import { wording } from "../wording/index.ts";
import { amend } from "./amend.ts";
import { type Move, say } from "./move.ts";
import { pickSkill } from "./pick-skill.ts";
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
  const isAboutEnding = profiles.some(({ act }) => act === "remove");
  const asked = open.kind === "value" ? profiles[open.index]?.slots.find(({ name }) => name === open.param) : undefined;

  // "Just cancel it", while a change to a known thing waits, means the thing. "Cancel" alone means the question.
  const hasThing = profiles[0]?.slots.some(({ name, kind }) => kind === "id" && name in (open.plan[0]?.params ?? {}));
  const endsThing = hasPhrase(fold(text), "only") || hasPhrase(fold(text), "instead");
  if (reply.kind === "callOff" && !isAboutEnding && hasThing && endsThing) return undefined;

  if (reply.rest === "" && asked?.kind !== "boolean") {
    if (reply.kind === "giveUp" || reply.kind === "no" || (reply.kind === "callOff" && !isAboutEnding))
      return decline(open, hearing);
    if (
      open.kind === "confirm" &&
      (reply.kind === "yes" || (reply.kind === "callOff" && reply.kinds.includes("yes") && !text.includes("?")))
    ) {
      return agree(open, []);
    }
    if (open.kind === "value" && reply.kind === "yes") return pickOnlyOption(open);
    if (reply.kind === "hedge" || reply.kind === "callOff" || (reply.kind === "greeting" && asked)) {
      return plan(open.plan, ASKED_AGAIN);
    }
    if (reply.kind) return undefined;
  }

  if (putsOff(open, text, parts, asked?.kind === "body")) return decline(open, hearing);
  // "Hang on, let me think what it was" would otherwise pass for a title. "Wait for the plumber" is one.
  const { end: hesitated } = readOpening(fold(text), ["hedge"]);
  const hesitates = /\S[ ,]+\S|\p{Script=Han}{3}/u.test(text.slice(0, hesitated));
  const rest = hearing.read(text.slice(hesitated));
  const addsNothing =
    rest.times.length + rest.ids.length === 0 && ["bare", "statement"].includes(rest.mood) && !/\d/.test(rest.text);
  const isPause = asked?.kind === "body" || (addsNothing && isPhrase(rest.words[0]?.stem, "answering"));
  if (asked && hesitates && isPause) return plan(open.plan, ASKED_AGAIN);

  const amended = await amend(open, text, parts, hearing);
  if (amended?.changed)
    return plan(
      amended.requests,
      open.kind === "value" ? "answers the open question" : "changes a value, to be confirmed afresh",
    );
  const [first] = parts;
  const isOwn = first && profiles.some((profile) => cueFor(profile, first.said).strength > 0);
  // "No, I don't want it any more" turns this down, and ends nothing else.
  const onlyRefuses = ({ said, cue }: Part) =>
    reply.kind === "no" &&
    cue?.profile.act === "remove" &&
    !cue.named &&
    said.ids.length === 0 &&
    !hasPhrase(said.folded, "pronoun");
  const isAnother = parts
    .filter((part) => !onlyRefuses(part))
    .some(
      ({ said, cue }) =>
        cue &&
        !profiles.includes(cue.profile) &&
        said.mood !== "negated" &&
        (!isOwn || cue.strength === 2 || cue.foreign === 0),
    );
  const refuses = reply.kind === "no" || reply.kind === "giveUp" || first?.said.mood === "negated" || !first;
  if (refuses && !amended?.restates && !isAnother && (open.kind === "confirm" || isOwn || reply.kind === "giveUp"))
    return decline(open, hearing);

  if (open.kind === "confirm" && reply.kind === "yes" && !refuses) {
    const lead = text.slice(0, text.length - reply.rest.length);
    const isQualified = hasPhrase(fold(text), "but") || hasPhrase(fold(text), "condition");
    if (amended?.restates && !isQualified && !wavers(reply.rest)) return agree(open, []);
    // "Right, and what do I get back?" only opens a question.
    const onlyOpens = readOpening(fold(lead), ["filler"]).end === lead.length && readMood(reply.rest) === "question";
    if (isAnother && !isQualified && !onlyOpens && hasPhrase(fold(lead), "adding")) {
      const more = await understand(reply.rest, split(reply.rest, hearing), hearing);
      if (more.kind === "plan") return agree(open, more.requests);
    }
  }
  const isWavering = reply.kind === "yes" || reply.kind === "hedge";
  if (amended?.restates || (isWavering && !isAnother && first?.said.mood !== "question")) {
    return plan(open.plan, ASKED_AGAIN);
  }
  return undefined;
}

/** "Can't find the number, leave it" ends the request, since it offers no value and asks for nothing else. */
function putsOff(open: Open<"confirm" | "value">, text: string, parts: Part[], isText: boolean): boolean {
  const asksAnew = ({ said, cue }: Part) =>
    said.ids.length > 0 ||
    said.times.some(({ parts }) => parts.hour !== undefined) ||
    ((cue?.named === true ||
      (cue !== undefined && (cue.verb === "agrees" || cue.echo > 0 || cue.foreign === 0) && said.head.start > 0)) &&
      ["bare", "request", "permission", "question"].includes(said.mood));
  const clauses = readClauses(text).map(({ start, end }) => text.slice(start, end));
  const ends = (clause: string, at: number) => {
    const { kind, rest } = readReply(clause);
    if (rest === "") return kind === "giveUp" || (kind === "no" && open.kind === "confirm" && at > 0);
    // "Never mind, Jo bought some" gives up and says why, and "stop the milk" may be a title.
    const saysWhy = kind === "giveUp" && at === 0 && ["statement", "story"].includes(readMood(rest));
    return saysWhy || (!isText && readOpening(fold(clause), ["dropping", "filler"]).found.includes("dropping"));
  };
  return (clauses.some(ends) || hasPhrase(fold(text), "puttingOff")) && !parts.some(asksAnew) && !/\d/.test(text);
}

/** Whether the words after a yes ask, hesitate or deny. "I don't want it" is a way to say "cancel", and denies nothing. */
function wavers(rest: string): boolean {
  const folded = fold(
    without(
      rest,
      readVerbs(rest).filter(({ act }) => act === "remove"),
    ),
  );
  const isAsking = folded.includes("?") || !["bare", "request"].includes(readMood(rest));
  return isAsking || (["hedge", "negator", "giveUp", "puttingOff"] as const).some((kind) => hasPhrase(folded, kind));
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
