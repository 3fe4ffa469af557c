import type { Evidence } from "./evidence.ts";
import type { Ranking } from "./types.ts";
import weights from "./weights.json" with { type: "json" };

type Terms = Record<string, number>;

/** Two logistic models, the same for every catalog. `test/bench/routing/calibrate.ts` fits them. */
export interface Weights {
  /** Which skill, given that one fits. */
  which: Terms;
  /** Whether any fits. */
  any: Terms;
}

/** The shortlist from best to worst, each with its chance given that some skill fits. */
export function shares(evidence: Evidence[], which: Terms): (Evidence & { share: number })[] {
  const odds = evidence.map((skill) => Math.exp(weigh(whichTerms(skill), which)));
  const total = odds.reduce((sum, own) => sum + own, 0);
  return evidence
    .map(({ skill, signals, examples, notFor }, at) => ({
      skill,
      signals,
      examples,
      notFor,
      share: (odds[at] as number) / total,
    }))
    .sort((a, b) => b.share - a.share);
}

/** Roots, because the first shared word tells more than the fifth. Spelt out, since a spread here is slow. */
export function whichTerms({ signals, examples }: Evidence): Terms {
  return {
    wordNearest: signals.wordNearest,
    meaningCentre: signals.meaningCentre,
    meaningNearest: signals.meaningNearest,
    tightness: signals.tightness,
    plainness: signals.plainness,
    domain: signals.domain,
    frame: signals.frame,
    wordCentre: Math.sqrt(signals.wordCentre),
    explained: Math.sqrt(Math.max(0, signals.explained)),
    wordsOfFew: signals.wordCentre / examples,
    meaningOfFew: signals.meaningCentre / examples,
  };
}

/**
 * A skill with few examples lies further from its messages. That only scales its likeness, so a message that is like
 * nothing fits none whatever the skill; and two examples are too few to show how tight it is.
 */
export function anyTerms({ signals: { tightness, frame, ...signals }, examples }: Evidence): Terms {
  return {
    ...signals,
    wordsOfFew: signals.wordCentre / examples,
    meaningOfFew: signals.meaningCentre / examples,
    tightness: tightness * Math.max(0, 1 - 2 / examples),
    always: 1,
  };
}

export function rankingOf(evidence: Evidence[], decidedBy: Ranking["decidedBy"], limit: number): Ranking {
  const { which, any }: Weights = weights[decidedBy];
  const ranked = shares(evidence, which);
  const [best] = ranked;
  // Free text may hold any words at all, so strange ones are no reason for doubt as far as a frame fits.
  const none = best ? (1 - best.signals.frame) / (1 + Math.exp(weigh(anyTerms(best), any))) : 1;
  const candidates = ranked
    .slice(0, limit)
    .map(({ skill, share, notFor }) => ({ skill, score: share * (1 - none), share, notFor }));
  return { candidates, none, decidedBy };
}

function weigh(terms: Terms, by: Terms): number {
  let sum = 0;
  for (const name in by) sum += (by[name] as number) * (terms[name] as number);
  return sum;
}
