import { conclude, skipsNext } from "./conclude.ts";
import { decideInvoke } from "./invoke.ts";
import type { Model } from "./model/open.ts";
import { answer } from "./scene.ts";
import type { Routing } from "./types.ts";
import { wording } from "./wording/index.ts";

export interface RoutingOptions {
  embedder?: unknown;
  model?: Model | undefined;
}

export function createRouting(_options: RoutingOptions = {}): Routing {
  return {
    async learn() {},
    async decide(turn, around) {
      if (turn.event.invoke) return decideInvoke(turn.event.invoke, turn, around);
      const why = { decidedBy: "words" as const, reason: "no skill", candidates: [], chosen: [], rejections: [] };
      return answer({ turn, around, locale: "en", why }, "chat", wording.en.noSkill);
    },
    skipsNext,
    conclude,
  };
}
