import { type ActionError, missingRight, type SkillCard } from "@skillbus/protocol";
import type { Scene } from "../scene.ts";
import type { Decision, Request } from "../types.ts";
import { titleOf, wording } from "../wording/index.ts";

export type Stop = NonNullable<Decision["stopped"]>[number];

/** A request together with the card that it is checked against. */
export interface Admitted {
  request: Request;
  card: SkillCard;
}

export function stop(
  { skill, version, params }: Request,
  status: "refused" | "failed" | "skipped",
  error: ActionError,
  { why }: Scene,
): Stop {
  // The code stands in for the message, which may quote the user's values.
  why.rejections.push({ skill, code: error.code, message: error.code.replaceAll("_", " ") });
  return { action: { skill, version, status, params, error }, text: error.message };
}

/** The card, when this user may use the skill now; otherwise why not. */
export function admit(request: Request, scene: Scene): Admitted | Stop {
  const { turn, around, locale } = scene;
  const offer = around.offers.find(request.skill, request.version);
  const card = offer?.card ?? around.offers.find(request.skill)?.card;
  const title = card ? titleOf(card, locale) : request.skill;
  const right = card && missingRight(card, turn.event.user);
  if (right) return stop(request, "refused", { code: right, message: wording[locale][right](title) }, scene);
  if (offer?.standing === "offered") return { request, card: offer.card };
  return stop(request, "failed", { code: "unavailable", message: wording[locale].unavailable(title) }, scene);
}

/** The parameter to ask for next, if any. */
export function firstMissing({ request: { params, gaps }, card }: Admitted): string | undefined {
  const lacks = (name: string) => params[name] === undefined;
  const { required, properties } = card.parameters;
  return (
    required.find((name) => lacks(name) && properties[name]?.default === undefined) ??
    (gaps && Object.keys(gaps).find(lacks)) ??
    (card.needs_one_of.every(lacks) ? card.needs_one_of[0] : undefined)
  );
}
