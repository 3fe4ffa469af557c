import { detectLanguage } from "@skillbus/language";
import type { Explanation, Offer, Params, SkillCard } from "@skillbus/protocol";
import { createRecall } from "@skillbus/recall";
import { Trace } from "@skillbus/runtime";
import { cueFor } from "./choose/cue.ts";
import { moodAllows } from "./choose/stance.ts";
import { fill } from "./fill/fill.ts";
import { Hearing } from "./hearing.ts";
import { consult } from "./model/consult.ts";
import type { RoutingOptions } from "./routing.ts";
import type { Request, Surroundings } from "./types.ts";
import { readUtterance } from "./utterance.ts";

export interface Routed {
  skill: string | null;
  /** The best five, even when none is chosen. */
  candidates: string[];
  /** What was found for the first candidate. */
  params: Params;
  decidedBy: Explanation["decidedBy"];
  why: Explanation;
}

type Values = Pick<Request, "params" | "sources">;

const NOTHING: Values = { params: {}, sources: {} };
const NO_SKILL = 0.5;
const CLEAR = 0.8;
const ANYONE = { id: "route", verified: true };

/** Routes single messages with no memory, rights or look-ups, as `skillbus route` and `skillbus eval` do. */
export async function createRouter(cards: SkillCard[], { embedder, model }: RoutingOptions = {}) {
  const recall = createRecall({ embedder });
  await recall.learn(cards);
  const offers = new Map(cards.map((card): [string, Offer] => [card.name, { card, standing: "offered" }]));
  const user = { ...ANYONE, scopes: cards.flatMap(({ scopes }) => scopes) };
  const around: Surroundings = {
    offers: { find: (name) => offers.get(name), all: () => [...offers.values()] },
    look: async () => ({ key: "", status: "done", text: "", entities: [], steps: [] }),
    trace: Trace.untraced(),
  };

  return async ({ text, sentAt, timezone }: { text: string; sentAt: string; timezone: string }): Promise<Routed> => {
    const turn = { event: { id: "route", text, user }, sentAt, timezone, now: Date.now(), memory: undefined };
    const hearing = new Hearing(turn, around, detectLanguage(text) ?? "en", { recall, model });
    const { why } = hearing;
    const ranking = await recall.rank(text);
    const candidates = ranking.candidates.map(({ skill }) => skill);
    why.decidedBy = ranking.decidedBy;
    why.candidates = ranking.candidates.map(({ skill, score }) => ({ skill, score }));
    const routed = (skill: string | null, { params, sources }: Values, reason: string): Routed => {
      why.reason = reason;
      if (skill) why.chosen = [{ skill, version: offers.get(skill)?.card.version ?? "", sources }];
      const ordered = skill ? [skill, ...candidates.filter((name) => name !== skill)].slice(0, 5) : candidates;
      return { skill, candidates: ordered, params, decidedBy: why.decidedBy, why };
    };

    const [top] = ranking.candidates;
    const profile = top && hearing.profile(top.skill);
    if (!top || !profile) return routed(null, NOTHING, "no skill is offered");
    const isRead = profile.card.effect === "read";
    const fits = ranking.none <= NO_SKILL && !top.notFor;
    const isClear = top.score >= CLEAR || ranking.none >= CLEAR;
    if (!isClear) why.unclear = true;
    if (isRead && profile.slots.length === 0 && (isClear || !model)) {
      return fits ? routed(top.skill, NOTHING, "the best fit") : routed(null, NOTHING, "no skill fits");
    }

    const said = readUtterance(text, turn);
    const { request: found } = await fill(profile, said, hearing);
    const lacksValue = profile.slots.some(({ name, required }) => required && found.params[name] === undefined);
    const advised = !isClear || lacksValue ? await consult(text, [{ said, cue: undefined }], [], hearing) : undefined;
    if (advised) {
      const [request] = advised.kind === "plan" ? advised.requests : [];
      return routed(request?.skill ?? null, request ?? found, advised.reason);
    }
    const isAsked = isRead || moodAllows(said, cueFor(profile, said));
    return fits && isAsked ? routed(top.skill, found, "the best fit") : routed(null, found, "no skill fits");
  };
}
