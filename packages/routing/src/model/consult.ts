import { isDeepStrictEqual } from "node:util";
import { Masker, maskPersonalData } from "@skillbus/language";
import { limits, missingRight } from "@skillbus/protocol";
import type { Part } from "../choose/split.ts";
import { type Move, say } from "../dialogue/move.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import type { Mention } from "../types.ts";
import { readUtterance } from "../utterance.ts";
import { wording } from "../wording/index.ts";
import { accept, type Rejection } from "./accept.ts";
import type { Model } from "./open.ts";
import { type Prompt, promptFor } from "./prompt.ts";
import { readProposal } from "./proposal.ts";

/** The first answer, and two more after a rejection. */
const MOST_CALLS = 3;
const DEFINED = 5;
const INDEXED = 40;
/** The score from which a skill that cannot run is taken to be the one that was meant. */
const LIKELY = 0.3;

async function ask(model: Model, prompt: Prompt, signal: AbortSignal, { around, why }: Hearing) {
  const attributes = {
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "openai",
    "gen_ai.request.model": model.name,
  };
  const trace = around.trace.child(`chat ${model.name}`, { attributes });
  why.model ??= { calls: 0, inputTokens: 0, outputTokens: 0 };
  why.model.calls++;
  try {
    const { content, inputTokens, outputTokens } = await model.complete(prompt.messages, prompt.schema, signal);
    why.model.inputTokens += inputTokens;
    why.model.outputTokens += outputTokens;
    trace.span.setAttributes({ "gen_ai.usage.input_tokens": inputTokens, "gen_ai.usage.output_tokens": outputTokens });
    return content;
  } catch (error) {
    // A server's own message may repeat the prompt, so only its status is kept.
    const status =
      error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
    const code = signal.aborted ? "model_timeout" : "model_failed";
    const message = signal.aborted
      ? `no answer within ${model.timeoutMs} ms`
      : status
        ? `the server answered ${status}`
        : "the server could not be reached";
    trace.fail(code, message);
    why.rejections.push({ code, message });
    return undefined;
  } finally {
    trace.end();
  }
}

const isSameCall = ({ request: one }: Sheet, { request: other }: Sheet) =>
  one.skill === other.skill && isDeepStrictEqual(one.params, other.params);

/** Puts an unclear message to the language model. Undefined when no usable answer came in time: the local reading then stands. */
export async function consult(
  text: string,
  parts: Part[],
  mentions: Mention[],
  hearing: Hearing,
): Promise<Move | undefined> {
  const { faculties, around, turn, why, visible } = hearing;
  const { model, recall } = faculties;
  if (!model) return undefined;
  const signal = AbortSignal.timeout(model.timeoutMs);
  const ranking = await recall.rank(text, { visible, limit: INDEXED, signal });
  const offers = ranking.candidates.flatMap(({ skill }) => around.offers.find(skill) ?? []);
  const isUsable = ({ card, standing }: (typeof offers)[number]) =>
    standing === "offered" && !missingRight(card, turn.event.user);
  // The model is shown only what can run, and would put a neighbour in the place of what cannot.
  if (!offers[0] || (!isUsable(offers[0]) && (ranking.candidates[0]?.score ?? 0) >= LIKELY)) return undefined;
  const known = offers.filter(isUsable).map(({ card }) => card);
  let cards = known.slice(0, DEFINED);

  const masker = new Masker();
  const message = masker.mask(text);
  const recent = mentions.flatMap(({ entities }) => entities.map(({ summary }) => maskPersonalData(summary)));
  const facts = { whole: readUtterance(text, turn), parts, ranking, masker };
  // The model may find one request that the split missed. Given more room, a small one fills it with variations.
  const mostRequests = Math.min(parts.length + 1, limits.planLength);
  let feedback: string[] = [];
  const local = { mentions: hearing.mentions, hasEarlierRequest: hearing.hasEarlierRequest };

  for (let call = 1; call <= MOST_CALLS; call++) {
    const others = known.filter((card) => !cards.includes(card)).map(({ name }) => name);
    const prompt = promptFor({ message, cards, others, recent, feedback, mostRequests }, model.budget);
    const content = prompt && (await ask(model, prompt, signal, hearing));
    if (!prompt || content === undefined) break;
    const proposal = readProposal(content);
    const wanted = known.find((card) => card.name === proposal?.show && !prompt.cards.includes(card));
    if (wanted) {
      cards = [wanted, ...cards.filter((card) => card !== wanted)];
      continue;
    }

    const rejections: Rejection[] = proposal
      ? []
      : [{ code: "unreadable", message: "the answer was not JSON of the shape asked for" }];
    const sheets: Sheet[] = [];
    Object.assign(hearing, { mentions, hasEarlierRequest: parts.length > 1 });
    for (const request of proposal?.requests.slice(0, limits.planLength) ?? []) {
      const own: Rejection[] = [];
      const sheet = await accept(request, prompt.cards, facts, own, hearing);
      // A request beyond those that the split found is believed only when all of it holds.
      if (sheets.length >= parts.length && own.length > 0) {
        why.rejections.push(...own);
        continue;
      }
      rejections.push(...own);
      if (sheet && !sheets.some((other) => isSameCall(other, sheet))) sheets.push(sheet);
    }
    why.rejections.push(...rejections);
    const faults = [...new Set(rejections.map(({ skill, message }) => (skill ? `${skill}: ${message}` : message)))];
    // The same faults would make the same prompt again.
    const mayMend = call < MOST_CALLS && !isDeepStrictEqual(faults, feedback);
    feedback = faults;
    if (faults.length > 0 && mayMend) continue;
    // Values that still have no source are dropped, and the user is asked for them.
    if (!proposal || (faults.length > 0 && sheets.length === 0)) break;

    why.decidedBy = "model";
    const reason = proposal.reason.slice(0, 300) || "chosen by the model";
    if (sheets.length > 0) return { kind: "plan", requests: sheets.flatMap((sheet) => hearing.adopt(sheet)), reason };
    why.unmatched = true;
    return say("chat", wording[hearing.locale].noSkill, reason);
  }
  Object.assign(hearing, local);
  return undefined;
}
