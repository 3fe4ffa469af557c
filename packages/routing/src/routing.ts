import { createRecall, type Embedder } from "@skillbus/recall";
import { createSpelling } from "./choose/spelling.ts";
import { conclude, skipsNext } from "./conclude.ts";
import { converse } from "./dialogue/converse.ts";
import { decideInvoke } from "./invoke.ts";
import type { Model } from "./model/open.ts";
import type { Routing } from "./types.ts";

export interface RoutingOptions {
  embedder?: Embedder | undefined;
  model?: Model | undefined;
}

export function createRouting({ embedder, model }: RoutingOptions = {}): Routing {
  const faculties = { recall: createRecall({ embedder }), embedder, model };
  let respell = createSpelling([]);
  return {
    async learn(cards) {
      await faculties.recall.learn(cards);
      respell = createSpelling(cards);
    },
    decide(turn, around) {
      const { invoke, text = "" } = turn.event;
      return invoke ? decideInvoke(invoke, turn, around) : converse(respell(text), turn, around, faculties);
    },
    skipsNext,
    conclude,
  };
}
