import { ridgeWeights } from "../../../packages/recall/src/ridge.ts";

type Terms = Record<string, number>;

export interface Choice {
  options: Terms[];
  chosen: number;
  weight: number;
}

/** A conditional logit model by Newton's method. `penalty` draws each weight towards 0. */
export function fitLogit(choices: Choice[], names: string[], penalty: number): Terms {
  const rows = choices.map((choice) => ({
    ...choice,
    options: choice.options.map((terms) => names.map((name) => terms[name] ?? 0)),
  }));
  let weights = names.map(() => 0);
  for (let step = 0; step < 11; step++) {
    const slope = weights.map((weight) => -penalty * weight);
    const curve = names.map(() => names.map(() => 0));
    for (const { options, chosen, weight } of rows) {
      const odds = options.map((option) => Math.exp(option.reduce((sum, term, at) => sum + term * weights[at], 0)));
      const total = odds.reduce((sum, own) => sum + own);
      const mean = names.map(
        (_, at) => options.reduce((sum, option, which) => sum + option[at] * odds[which], 0) / total,
      );
      for (let a = 0; a < names.length; a++) {
        slope[a] += weight * (options[chosen][a] - mean[a]);
        for (let which = 0; which < options.length; which++) {
          const lever = ((weight * odds[which]) / total) * (options[which][a] - mean[a]);
          for (let b = 0; b <= a; b++) curve[a][b] += lever * (options[which][b] - mean[b]);
        }
      }
    }
    const move = ridgeWeights(slope, (a, b) => curve[a][b], penalty);
    // A whole step overshoots while the fit is still poor.
    weights = weights.map((weight, at) => weight + (step < 5 ? 0.5 : 1) * move[at]);
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2))]));
}
