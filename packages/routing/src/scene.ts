import type { Explanation, Locale, ReplyStatus } from "@skillbus/protocol";
import type { Decision, Surroundings, Turn } from "./types.ts";

/** All that the stages of one turn share. Each adds to `why`. */
export interface Scene {
  turn: Turn;
  around: Surroundings;
  locale: Locale;
  why: Explanation;
}

/** A turn that runs nothing. */
export function answer({ locale, why }: Scene, status: ReplyStatus, text: string): Decision {
  return { locale, calls: [], why, closing: { status, text } };
}
