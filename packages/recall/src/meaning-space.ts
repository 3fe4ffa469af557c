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

/** A space for each model that reads this language, in the order in which they are asked. */
export async function fitMeaningSpaces(
  lessons: Lesson[],
  language: Language,
  embedder: Embedder,
): Promise<MeaningSpace[]> {
  const own = (examples: Example[]) => examples.filter((example) => example.language === language);
  // Every name is in English, so it takes a second English text to show that a skill can be known by that alone.
  const isAllEnglish =
    language === "en" && lessons.every(({ examples }) => own(examples).length >= Math.min(2, examples.length));
  const english = isAllEnglish ? embedder.english : undefined;
  const readable = await mapPaced(lessons, ({ examples, counterexamples }) => ({
    examples: english || own(examples).length >= ENOUGH_EXAMPLES ? own(examples) : examples,
    counterexamples: own(counterexamples),
  }));
  const models = english ? [english, embedder] : [embedder];
  return Promise.all(models.map((model) => fitSpace(readable, language, model)));
}

async function fitSpace(
  lessons: Pick<Lesson, "examples" | "counterexamples">[],
  language: Language,
  model: Pick<Embedder, "embed">,
): Promise<MeaningSpace> {
  const examples = lessons.flatMap((lesson) => [...lesson.examples, ...lesson.counterexamples]);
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
  const skills = await mapPaced(lessons, (lesson) => {
    const centre = meanOf(lesson.examples.map(of), width);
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

/** What two models say together, of the same examples. They seldom make the same mistake. */
export function jointly(one: Meaning, other: Meaning): Meaning {
  const mean = (a: number, b = a) => (a + b) / 2;
  return {
    centres: one.centres.map((centre, at) => mean(centre, other.centres[at])),
    traits: one.traits.map(({ tightness, plainness }, at) => ({
      tightness: mean(tightness, other.traits[at]?.tightness),
      plainness: mean(plainness, other.traits[at]?.plainness),
    })),
    to(example) {
      const likeness = one.to(example);
      return likeness === undefined ? undefined : mean(likeness, other.to(example));
    },
    between: (a, b) => mean(one.between(a, b), other.between(a, b)),
  };
}
