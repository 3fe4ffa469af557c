import { everyday } from "./everyday.ts";
import { featuresOf, tokensOf } from "./features.ts";
import type { Example, Lesson } from "./lessons.ts";
import { type Likeness, remembered } from "./likeness.ts";
import { mapPaced } from "./pace.ts";
import { addAt, type Sparse, Spread } from "./sparse.ts";

interface Feature {
  id: number;
  rarity: number;
  /** The lessons whose centres hold it, and its weight in each. */
  lessons: number[];
  weights: number[];
  /** The same for the examples that hold it, by their places. */
  places: number[];
  placeWeights: number[];
}

/** Added to the count of skills, since in a catalog of two a word that one of them uses is not common. */
const UNSEEN_SKILLS = 10;
/** A word in ten of a skill's examples counts for less than ten words in one each. */
const DAMPING = 0.7;

/** The share of everyday sentences that hold each feature. */
const commonness = new Map<string, number>();
for (const sentences of Object.values(everyday)) {
  for (const name of sentences.flatMap((sentence) => [...featuresOf(tokensOf(sentence)).keys()])) {
    commonness.set(name, (commonness.get(name) ?? 0) + 1 / sentences.length);
  }
}

/** TF-IDF vectors of a catalog's examples, where a feature is the rarer the fewer skills use it. */
export class WordSpace {
  readonly #features = new Map<string, Feature>();
  /** By place. */
  readonly #vectors: Sparse[] = [];
  readonly #skills: number;
  #between: Likeness["between"] = () => 0;

  private constructor(skills: number) {
    this.#skills = skills;
  }

  static async fit(lessons: Lesson[]): Promise<WordSpace> {
    const space = new WordSpace(lessons.length);
    await mapPaced(lessons, (lesson, index) => space.#count(lesson, index));
    await mapPaced([...space.#features], ([name, feature]) => {
      feature.rarity = space.#rarity(name, feature.lessons.length);
    });
    const byId = [...space.#features.values()];
    await mapPaced(lessons, (lesson) => {
      for (const [id, weight] of space.#place(lesson)) byId[id]?.weights.push(weight);
    });
    const spread = new Spread(byId.length);
    space.#between = remembered(space.#vectors.length, (one, other) => {
      spread.hold(space.#of(one));
      return spread.dot(space.#of(other));
    });
    return space;
  }

  compare(tokens: string[]): Likeness {
    const centres = new Float32Array(this.#skills);
    const { vector, features } = this.#vectorOf(tokens);
    const examples = new Float32Array(this.#vectors.length);
    for (const [at, { lessons, weights, places, placeWeights }] of features.entries()) {
      addAt(centres, lessons, weights, vector.weights[at] as number);
      addAt(examples, places, placeWeights, vector.weights[at] as number);
    }
    return { centres, to: ({ place }) => examples[place], between: this.#between };
  }

  /** From 1 up: how much seeing this word tells. */
  rarityOf(word: string): number {
    return this.#features.get(word)?.rarity ?? this.#rarity(word, 1);
  }

  #of({ place }: Example): Sparse {
    return this.#vectors[place] as Sparse;
  }

  #rarity(name: string, skills: number): number {
    const share = Math.max(Math.max(skills, 1) / (this.#skills + UNSEEN_SKILLS), 2 * (commonness.get(name) ?? 0));
    return 1 - Math.log(Math.min(share, 1));
  }

  #count({ examples, counterexamples }: Lesson, lesson: number): void {
    for (const [at, example] of [...examples, ...counterexamples].entries()) {
      const teaches = at < examples.length;
      for (const name of featuresOf(tokensOf(example.words)).keys()) {
        const feature = this.#features.get(name) ?? {
          id: this.#features.size,
          rarity: 0,
          lessons: [],
          weights: [],
          places: [],
          placeWeights: [],
        };
        this.#features.set(name, feature);
        if (teaches && feature.lessons.at(-1) !== lesson) feature.lessons.push(lesson);
      }
    }
  }

  /** Stores a lesson's vectors and returns its centre, in which each language has the length it would have alone. */
  #place({ examples, counterexamples }: Lesson): Map<number, number> {
    for (const { words, place } of [...examples, ...counterexamples]) {
      const { vector, features } = this.#vectorOf(tokensOf(words));
      this.#vectors[place] = vector;
      for (const [at, { places, placeWeights }] of features.entries()) {
        places.push(place);
        placeWeights.push(vector.weights[at] as number);
      }
    }
    const sums = { en: new Map<number, number>(), zh: new Map<number, number>() };
    for (const example of examples) {
      const { ids, weights } = this.#of(example);
      const sum = sums[example.language];
      for (const [at, id] of ids.entries()) sum.set(id, (sum.get(id) ?? 0) + (weights[at] as number));
    }
    const centre = new Map<number, number>();
    for (const sum of Object.values(sums)) {
      for (const [id, weight] of sum) sum.set(id, weight ** DAMPING);
      const length = Math.sqrt([...sum.values()].reduce((total, weight) => total + weight * weight, 0));
      for (const [id, weight] of sum) centre.set(id, Math.max(centre.get(id) ?? 0, weight / length));
    }
    return centre;
  }

  /** Words that the catalog lacks still count towards the length, so a message full of them is like nothing in it. */
  #vectorOf(tokens: string[]): { vector: Sparse; features: Feature[] } {
    const features: Feature[] = [];
    const weights: number[] = [];
    let squares = 0;
    for (const [name, weight] of featuresOf(tokens)) {
      const feature = this.#features.get(name);
      const value = weight * (feature?.rarity ?? this.#rarity(name, 1));
      squares += value * value;
      if (!feature) continue;
      features.push(feature);
      weights.push(value);
    }
    const length = Math.sqrt(squares);
    const ids = new Int32Array(features.map(({ id }) => id));
    return { vector: { ids, weights: new Float32Array(weights.map((weight) => weight / length)) }, features };
  }
}
