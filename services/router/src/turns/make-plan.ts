import { randomUUID } from "node:crypto";
import type { Passage } from "@skillbus/catalog";
import { detectLanguage } from "@skillbus/language";
import type { Locale } from "@skillbus/protocol";
import type { Call, Offers, Routing, Surroundings } from "@skillbus/routing";
import type { Plan } from "../inbox/held-turn.ts";
import type { Router } from "../router.ts";
import { type Playing, runCall } from "./calls.ts";

/** Decides the turn against one snapshot of the catalog, and asks each call's breaker. */
export async function makePlan(playing: Playing, routing: Routing): Promise<Plan> {
  const { router, turn, trace } = playing;
  const snapshot = router.catalog.current;
  const userId = turn.event.user?.id;
  const offers: Offers = {
    find: (name, version) => snapshot.offer(name, userId, version),
    all: () => snapshot.offers(userId),
  };

  const look: Surroundings["look"] = async (call, { preview, locale = guessLocale(playing) } = {}) => {
    const passage = await passageOf(router, call, preview).catch(() => "barred" as const);
    return (await runCall(playing, call, { key: randomUUID(), locale, passage, mode: preview ? "preview" : "look" }))
      .outcome;
  };
  const decision = await routing.decide(turn, { offers, look, trace });

  // A new version in shadow would have had the requests that its released version gets.
  const shadow = decision.why.chosen.map(({ skill }) => snapshot.inShadow(skill)).find(Boolean);
  if (shadow)
    decision.why.shadow ??= {
      skill: shadow.name,
      version: shadow.version,
      score: decision.why.candidates[0]?.score ?? 1,
    };

  return { decision, passages: await Promise.all(decision.calls.map((call) => passageOf(router, call))) };
}

async function passageOf({ dispatcher, settings, breakers }: Router, call: Call, preview = false): Promise<Passage> {
  // Turns that wait on one silent domain must not take every place from the others.
  if (dispatcher.overdue(call.domain) >= settings.maxTurns / 4) return "barred";
  return preview ? "free" : breakers.pass(call.skill);
}

export function guessLocale({ turn: { event } }: Playing): Locale {
  return event.locale ?? detectLanguage(event.text ?? "") ?? "en";
}
