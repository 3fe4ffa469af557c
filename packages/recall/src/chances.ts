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
    .map((skill, at) => ({ ...skill, share: (odds[at] as number) / total }))
    .sort((a, b) => b.share - a.share);
}

export function whichTerms({ signals, examples }: Evidence): Terms {
  return { ...signals, explainedByFew: signals.explained / examples, meaningOfFew: signals.meaningCentre / examples };
}

/** A larger catalog has closer matches by luck, and a skill with few examples has further ones when it is meant. */
export function anyTerms(best: Evidence, skills: number): Terms {
  return { ...best.signals, fewExamples: 1 / best.examples, skills: Math.log(skills), always: 1 };
}

export function rankingOf(
  evidence: Evidence[],
  skills: number,
  decidedBy: Ranking["decidedBy"],
  limit: number,
): Ranking {
  const { which, any }: Weights = weights[decidedBy];
  const ranked = shares(evidence, which);
  const none = ranked[0] ? 1 / (1 + Math.exp(weigh(anyTerms(ranked[0], skills), any))) : 1;
  const candidates = ranked
    .slice(0, limit)
    .map(({ skill, share, against }) => ({ skill, score: share * (1 - none), share, notFor: against > 0 }));
  return { candidates, none, decidedBy };
}

function weigh(terms: Terms, by: Terms): number {
  let sum = 0;
  for (const name in by) sum += (by[name] as number) * (terms[name] as number);
  return sum;
}
