import type { Explanation, Invoke, Source } from "@skillbus/protocol";
import type { Scene } from "./scene.ts";
import type { Decision, Request, Surroundings, Turn } from "./types.ts";
import { stop } from "./verify/admit.ts";
import { verify } from "./verify/verify.ts";
import { wording } from "./wording/index.ts";

const FROM_INVOKE: Source = { from: "invoke" };
const FROM_CONTEXT: Source = { from: "context" };

/** A button or a program named the skill: no routing, and every check. */
export function decideInvoke(invoke: Invoke, turn: Turn, around: Surroundings): Promise<Decision> {
  const { locale = turn.memory?.locale ?? "en", context } = turn.event;
  const why: Explanation = { decidedBy: "invoke", reason: "invoked", candidates: [], chosen: [], rejections: [] };
  const scene: Scene = { turn, around, locale, why };
  const { skill } = invoke;
  const offer = around.offers.find(skill);
  const request: Request = { skill, version: "", params: invoke.params, sources: {} };

  if (!offer || offer.standing === "shadow") {
    if (offer) why.shadow = { skill, version: offer.card.version, score: 1 };
    const error = { code: "unknown_skill", message: wording[locale].unknownSkill(skill) };
    return Promise.resolve({ locale, calls: [], why, stopped: [stop(request, "refused", error, scene)] });
  }

  const { version, parameters } = offer.card;
  request.version = version;
  for (const name in parameters.properties) {
    if (invoke.params[name] !== undefined) request.sources[name] = FROM_INVOKE;
    else if (context?.[name] !== undefined) {
      request.params = { ...request.params, [name]: context[name] };
      request.sources[name] = FROM_CONTEXT;
    }
  }
  if (invoke.confirmed) request.confirmed = true;
  why.chosen.push({ skill, version, sources: request.sources });
  return verify([request], scene);
}
