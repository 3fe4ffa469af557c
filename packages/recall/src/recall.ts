import { featuresOf } from "./features.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";
import type { Embedder, Ranking, RankOptions, Recall } from "./types.ts";

type Vector = Map<string, number>;

export function createRecall(
  _options: { embedder?: Embedder | undefined; onError?(error: unknown): void } = {},
): Recall {
  let rankByWords = fit([]);
  return {
    async learn(skills) {
      rankByWords = fit(lessonsOf(skills));
    },
    rank: async (text, options) => rankByWords(text, options),
    rankByWords: (text, options) => rankByWords(text, options),
  };
}

function fit(lessons: Lesson[]): (text: string, options?: RankOptions) => Ranking {
  const counts: Vector = new Map();
  const texts = lessons.flatMap(({ examples }) => examples);
  for (const text of texts) for (const name of featuresOf(text).keys()) counts.set(name, (counts.get(name) ?? 0) + 1);
  const rarity = (name: string) => 1 + Math.log((texts.length + 1) / ((counts.get(name) ?? 3) + 1));
  const vectorOf = (text: string) => unit(new Map([...featuresOf(text)].map(([name, w]) => [name, w * rarity(name)])));
  const skills = lessons.map(({ skill, examples, counterexamples }) => {
    const vectors = examples.map(vectorOf);
    const sum: Vector = new Map();
    for (const vector of vectors) for (const [name, w] of vector) sum.set(name, (sum.get(name) ?? 0) + w);
    return { skill, vectors, centre: unit(sum), against: counterexamples.map(vectorOf) };
  });
  return (text, { visible = () => true, limit = 5 } = {}) => {
    const query = vectorOf(text);
    const nearest = (vectors: Vector[]) => Math.max(0, ...vectors.map((vector) => dot(query, vector)));
    const scored = skills
      .filter(({ skill }) => visible(skill))
      .map(({ skill, vectors, centre, against }) => {
        const near = nearest(vectors);
        const odds = Math.exp(16 * dot(query, centre) + 8 * near);
        return { skill, odds, notFor: nearest(against) > Math.max(near, 0.35) };
      })
      .sort((a, b) => b.odds - a.odds);
    const total = scored.reduce((sum, { odds }) => sum + odds, 0);
    const none = 200 / (200 + total);
    const candidates = scored
      .slice(0, limit)
      .map(({ skill, odds, notFor }) => ({ skill, score: ((1 - none) * odds) / total, share: odds / total, notFor }));
    return { candidates, none, decidedBy: "words" };
  };
}

function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return new Map([...vector].map(([name, weight]) => [name, weight / length]));
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (const [name, weight] of a) sum += weight * (b.get(name) ?? 0);
  return sum;
}
