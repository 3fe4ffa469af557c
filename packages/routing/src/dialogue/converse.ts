import { detectLanguage, fold, hasPhrase, readOpening } from "@skillbus/language";
import { strongestCue } from "../choose/cue.ts";
import type { Respelt } from "../choose/spelling.ts";
import { type Part, split } from "../choose/split.ts";
import { type Faculties, Hearing, STAGES } from "../hearing.ts";
import { opened } from "../memory.ts";
import { answer } from "../scene.ts";
import type { Decision, OpenQuestion, Request, Surroundings, Turn } from "../types.ts";
import { verify } from "../verify/verify.ts";
import { questionFor, titleOf, wording } from "../wording/index.ts";
import { type Move, say } from "./move.ts";
import { didYouMean } from "./pick-skill.ts";
import { resume } from "./resume.ts";
import { asksForPerson, smallTalk } from "./small-talk.ts";
import { understand } from "./understand.ts";

/** A question is dropped after this many turns about other things. */
const MOST_DETOURS = 3;

interface Heard {
  move: Move;
  /** The message did not answer the open question. */
  isNew: boolean;
  parts: Part[];
}

/** Decides a turn made in words. */
export async function converse(
  respelt: Respelt,
  turn: Turn,
  around: Surroundings,
  faculties: Faculties,
): Promise<Decision> {
  const locale = turn.event.locale ?? languageOf(respelt.text, turn);
  const hearing = new Hearing(turn, around, locale, faculties);
  const { why } = hearing;
  const text = hearing.repaired(respelt.text);
  const { move, isNew, parts } = await hearing.stage("choose", async ({ span }) => {
    const heard = await hear(text, hearing);
    why.reason = hearing.masked([heard.move.reason, ...hearing.objections].join("; "));
    span.setAttributes({
      "skillbus.decided_by": why.decidedBy,
      "skillbus.reason": why.decidedBy === "model" ? "chosen by the model" : why.reason,
    });
    return heard;
  });
  why.message = hearing.masked(turn.event.text ?? text);
  for (const stage of STAGES) if (stage !== "verify" && !hearing.stages.has(stage)) around.trace.child(stage).end();

  const requests = move.kind === "plan" ? move.requests.map((request) => asTyped(request, respelt, hearing)) : [];
  const decision = await hearing.stage("verify", async ({ span }) => {
    const verified = move.kind === "plan" ? await verify(requests, hearing) : answer(hearing, move.status, move.text);
    span.setAttribute(
      "skillbus.skills",
      requests.map(({ skill }) => skill),
    );
    span.setAttribute(
      "skillbus.rejections",
      why.rejections.map(({ skill, code }) => `${skill ?? "model"} ${code}`),
    );
    return verified;
  });
  if (move.kind === "say" && move.question) decision.open = opened(move.question, turn.now);
  if (move.kind === "plan" && move.note)
    decision.closing = { ...decision.closing, text: [move.note, decision.closing?.text].join("\n").trim() };
  if (hearing.mention) decision.mention = hearing.mention;

  const open = turn.memory?.open;
  const waiting = open && open.kind !== "skill" && !isNew ? open.plan : [];
  const fresh = requests.filter((request) => !waiting.some(({ skill }) => skill === request.skill));
  why.chosen = fresh.map(({ skill, version, sources }) => ({ skill, version, sources }));
  const latest = fresh.at(-1);
  if (latest) decision.last = { skill: latest.skill, version: latest.version, message: why.message };
  if (isNew && !noteCorrection(fresh, text, parts, hearing) && open && move.kind === "plan")
    carry(open, decision, fresh, hearing);
  else if (isNew && open && move.kind === "say" && move.status !== "handoff") carry(open, decision, [], hearing);
  return decision;
}

/** An address, a title or an "ok" given as an answer does not change the conversation's language. */
function languageOf(text: string, { memory }: Turn) {
  const detected = detectLanguage(text);
  const isAnswer = memory?.open !== undefined || (detected === "en" && text.trim().split(/\s+/).length < 2);
  return (isAnswer && detected !== "zh" ? memory?.locale : undefined) ?? detected ?? memory?.locale ?? "en";
}

async function hear(text: string, hearing: Hearing): Promise<Heard> {
  const { turn, locale } = hearing;
  const words = wording[locale];
  const isFramed = (opening: string) => strongestCue(hearing.read(opening), hearing)?.frame !== undefined;
  const open = turn.memory?.open;
  if (asksForPerson(text, isFramed))
    return { move: say("handoff", words.handoff, "asked for a person"), isNew: true, parts: [] };

  const parts = split(text, hearing);
  const isLive = open !== undefined && turn.now < open.expiresAt;
  const resumed = isLive ? await resume(open, text, parts, hearing) : undefined;
  if (resumed) return { move: resumed, isNew: false, parts };

  const chat = smallTalk(text, hearing);
  if (chat && open && !isLive && chat.kind === "say" && chat.text === words.nothingOpen) {
    return { move: say("chat", words.expired, "the question had expired"), isNew: false, parts };
  }
  const move = chat ?? (await understand(text, parts, hearing));
  const isAttempt =
    !chat &&
    move.kind === "say" &&
    move.status === "chat" &&
    parts.every(({ said }) => said.mood === "bare" || said.mood === "statement");
  // A guess at a skill is worth less than a request that is under way.
  if (isLive && open.kind !== "skill" && move.kind === "say" && move.question && parts.every(({ cue }) => !cue)) {
    return { move: say("chat", words.noSkill, move.reason), isNew: true, parts };
  }
  if (isLive && open.kind === "value" && isAttempt && !open.detours) {
    hearing.why.unmatched = false;
    return {
      move: { kind: "plan", requests: open.plan, reason: "no plausible value, so it is asked again" },
      isNew: false,
      parts,
    };
  }
  const completed = isLive && open.kind === "value" && move.kind === "plan" && completing(open, move.requests);
  return completed ? { move: { ...move, requests: completed }, isNew: false, parts } : { move, isNew: true, parts };
}

/** A request for the waiting skill that gives the missing value, and changes no other, keeps what was said before. */
function completing({ plan, index, param }: Extract<OpenQuestion, { kind: "value" }>, [request, another]: Request[]) {
  const earlier = plan[index];
  if (!request || another || request.skill !== earlier?.skill || !(param in request.params)) return undefined;
  const names = Object.keys(earlier.params);
  if (names.length === 0 || names.some((name) => name in request.params)) return undefined;
  const params = { ...earlier.params, ...request.params };
  return plan.with(index, { ...request, params, sources: { ...earlier.sources, ...request.sources }, doubtful: true });
}

function asTyped(request: Request, { restore }: Respelt, hearing: Hearing): Request {
  const properties = hearing.profile(request.skill, request.version)?.card.parameters.properties;
  const entries = Object.entries(request.params).map(([name, value]) => {
    const isNew = typeof value === "string" && request.sources[name]?.from === "words" && !request.confirmed;
    return [name, isNew && !properties?.[name]?.enum ? restore(value) : value];
  });
  return { ...request, params: Object.fromEntries(entries) };
}

/** Records that the user turned down the last skill for another. True when they did. */
function noteCorrection(fresh: Request[], text: string, parts: Part[], hearing: Hearing): boolean {
  const { turn, why } = hearing;
  const { last, open } = turn.memory ?? {};
  const [wanted] = fresh;
  const { found } = readOpening(fold(text), ["no", "giveUp", "filler"]);
  const objects =
    found.some((kind) => kind !== "filler") ||
    hasPhrase(fold(text), "meaning") ||
    parts.some(({ said }) => said.denied.length > 0);
  if (!objects || !wanted) return false;
  if (open?.kind === "skill") why.correction ??= didYouMean(open, wanted.skill, hearing);
  else if (last && last.skill !== wanted.skill && why.decidedBy !== "dialogue") {
    const chosen = { skill: last.skill, version: last.version };
    why.correction = { kind: "other_skill", message: last.message, chosen, wanted: wanted.skill };
  }
  return true;
}

/** Keeps the open question through a digression, unless the new request takes its place. */
function carry(open: OpenQuestion, decision: Decision, fresh: Request[], hearing: Hearing): void {
  const { turn, locale } = hearing;
  const detours = (open.detours ?? 0) + 1;
  if (decision.open || open.kind === "skill" || turn.now >= open.expiresAt || detours > MOST_DETOURS) return;
  const request = open.plan[open.kind === "value" ? open.index : 0];
  const card = request && hearing.profile(request.skill, request.version)?.card;
  const replaces = ({ skill }: Request) => {
    const other = hearing.profile(skill)?.card;
    return other?.name === card?.name || (other?.effect !== "read" && other?.domain === card?.domain);
  };
  if (!card || fresh.some(replaces)) return;

  const words = wording[locale];
  const title = titleOf(card, locale);
  const reminder =
    open.kind === "value"
      ? `${words.stillOpen(title)} ${questionFor(card, open.param, locale)}`
      : words.stillUnconfirmed(title);
  decision.open = { ...open, detours };
  decision.closing = { ...decision.closing, text: [decision.closing?.text, reminder].join("\n").trim() };
}
