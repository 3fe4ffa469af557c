import { addTo, dot, meanOf, toLengthOne } from "./dense.ts";
import { everyday } from "./everyday.ts";
import type { Example, Lesson } from "./lessons.ts";
import { type Meaning, remembered } from "./likeness.ts";
import { mapPaced } from "./pace.ts";
import type { Embedder, Language } from "./types.ts";

/** Embeddings of the examples that messages in one language are compared with. */
export interface MeaningSpace {
  compare(text: string): Promise<Meaning>;
}

/** A skill with fewer examples than this in a language is known there by those in the other language too. */
const ENOUGH_EXAMPLES = 5;
/** In the mean of all sentences, everyday talk counts as this many examples. */
const EVERYDAY_WEIGHT = 300;

export async function fitMeaningSpace(
  lessons: Lesson[],
  language: Language,
  embedder: Embedder,
): Promise<MeaningSpace> {
  const own = (examples: Example[]) => examples.filter((example) => example.language === language);
  // Every name is in English, so it takes a second English text to show that a skill can be known by that alone.
  const isAllEnglish =
    language === "en" && lessons.every(({ examples }) => own(examples).length >= Math.min(2, examples.length));
  const model = (isAllEnglish && embedder.english) || embedder;
  const chosen = await mapPaced(lessons, ({ examples }) =>
    model !== embedder || own(examples).length >= ENOUGH_EXAMPLES ? own(examples) : examples,
  );
  const examples = lessons.flatMap(({ counterexamples }, at) => [...(chosen[at] ?? []), ...own(counterexamples)]);
  const raw = await model.embed([...examples.map(({ sentence }) => sentence), ...everyday[language]], { keep: true });
  const talk = raw.splice(examples.length);
  const width = talk[0]?.length ?? 0;

  // What all sentences share differs from model to model. Without it, unrelated texts score near 0 in every model.
  const total = raw.length + EVERYDAY_WEIGHT;
  const mean = addTo(new Float32Array(width), meanOf(talk, width), EVERYDAY_WEIGHT / total);
  await mapPaced(raw, (vector) => addTo(mean, vector, 1 / total));
  const centred = (vector: Float32Array | undefined) => {
    if (vector?.length !== width) throw new Error("the embedder's vectors differ in length");
    return toLengthOne(addTo(vector.slice(), mean, -1));
  };

  const vectors = new Map<Example, Float32Array>();
  await mapPaced(examples, (example, at) => vectors.set(example, centred(raw[at])));
  const of = (example: Example) => vectors.get(example) as Float32Array;
  const plain = meanOf(talk.map(centred), width);
  const skills = await mapPaced(chosen, (taught) => {
    const centre = meanOf(taught.map(of), width);
    const tightness = Math.sqrt(dot(centre, centre));
    return { centre: toLengthOne(centre), tightness, plainness: dot(centre, plain) };
  });

  const between = remembered(examples.length, (one, other) => dot(of(one), of(other)));

  return {
    async compare(text) {
      const message = centred((await model.embed([text]))[0]);
      return {
        traits: skills,
        centres: new Float32Array(skills.map(({ centre }) => dot(message, centre))),
        to: (example) => (vectors.has(example) ? dot(message, of(example)) : undefined),
        between,
      };
    },
  };
}
