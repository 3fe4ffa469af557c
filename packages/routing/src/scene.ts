import type { Explanation, Locale, ReplyStatus, SkillCard } from "@skillbus/protocol";
import type { Decision, Request, Surroundings, Turn } from "./types.ts";

/** All that the stages of one turn share. Each adds to `why`. */
export interface Scene {
  turn: Turn;
  around: Surroundings;
  locale: Locale;
  why: Explanation;
}

export function cardOf({ skill, version }: Pick<Request, "skill" | "version">, scene: Scene): SkillCard | undefined {
  const offer = scene.around.offers.find(skill, version);
  return offer?.standing === "shadow" ? undefined : offer?.card;
}

/** A turn that runs nothing. */
export function answer({ locale, why }: Scene, status: ReplyStatus, text: string): Decision {
  return { locale, calls: [], why, closing: { status, text } };
}
