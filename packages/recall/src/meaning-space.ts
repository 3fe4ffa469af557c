import { everyday } from "./everyday.ts";
import type { Example, Lesson } from "./lessons.ts";
import type { Likeness } from "./likeness.ts";
import { mapPaced } from "./pace.ts";
import type { Embedder, Language } from "./types.ts";

/** Embeddings of the examples that messages in one language are compared with. */
export interface MeaningSpace {
  compare(text: string): Promise<Likeness>;
}

/** A skill with fewer examples than this in a language is known there by all of its examples. */
const ENOUGH_EXAMPLES = 2;

export async function fitMeaningSpace(
  lessons: Lesson[],
  language: Language,
  embedder: Embedder,
): Promise<MeaningSpace> {
  const isOwn = (example: Example) => example.language === language;
  const speaks = ({ examples }: Lesson) => examples.filter(isOwn).length >= Math.min(ENOUGH_EXAMPLES, examples.length);
  const model = (language === "en" && lessons.every(speaks) && embedder.english) || embedder;
  const chosen = lessons.map((lesson) => (speaks(lesson) ? lesson.examples.filter(isOwn) : lesson.examples));
  const examples = [...chosen.flat(), ...lessons.flatMap(({ counterexamples }) => counterexamples.filter(isOwn))];
  const raw = await model.embed([...examples.map(({ sentence }) => sentence), ...everyday[language]], { keep: true });

  // What all sentences share differs from model to model. Without it, unrelated texts score near 0 in every model.
  const mean = new Float32Array(raw[0]?.length ?? 0);
  const share = (index: number) =>
    index < examples.length ? 1 / (examples.length + BG) : BG / (examples.length + BG) / everyday[language].length;
  await mapPaced(raw, (vector, index) => addTo(mean, vector, share(index)));
  const centred = (vector: Float32Array) => {
    if (vector.length !== mean.length) throw new Error("the embedder's vectors changed in length");
    return toLengthOne(addTo(vector.slice(), mean, -1));
  };
  const vectors = new Map<Example, Float32Array>();
  await mapPaced(examples, (example, index) => vectors.set(example, centred(raw[index] as Float32Array)));
  const of = (example: Example) => vectors.get(example) as Float32Array;
  const centres = await mapPaced(chosen, (own) =>
    toLengthOne(own.reduce<Float32Array>((sum, example) => addTo(sum, of(example), 1), new Float32Array(mean.length))),
  );

  return {
    async compare(text) {
      const [vector] = await model.embed([text]);
      const message = centred(vector as Float32Array);
      return {
        centres: new Float32Array(centres.map((centre) => dot(message, centre))),
        to: (example) => (vectors.has(example) ? dot(message, of(example)) : undefined),
        from: (example) => (other) => dot(of(example), of(other)),
      };
    },
  };
}
const BG = +(process.env.BG ?? 100);

function addTo(sum: Float32Array, vector: Float32Array, times: number): Float32Array {
  for (let at = 0; at < sum.length; at++) (sum[at] as number) += times * (vector[at] as number);
  return sum;
}

function toLengthOne(vector: Float32Array): Float32Array {
  return addTo(new Float32Array(vector.length), vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
