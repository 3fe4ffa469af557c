// Fits packages/recall/src/weights.json to the odd rows of each set. Run it after changing a signal or a default model:
//   node --import tsx test/bench/routing/calibrate.ts <folder of routing sets>
import { writeFileSync } from "node:fs";
import { openEmbedder } from "@skillbus/embedding";
import { createLog } from "@skillbus/runtime";
import { anyTerms, shares, whichTerms } from "../../../packages/recall/src/chances.ts";
import { gatherEvidence, indexOf } from "../../../packages/recall/src/evidence.ts";
import { tokensOf } from "../../../packages/recall/src/features.ts";
import { fitMeaningSpace } from "../../../packages/recall/src/meaning-space.ts";
import { languageOf } from "../../../packages/recall/src/plain.ts";
import { fitLogit } from "./logit.ts";
import { builtInSet, oddRows, publicSets } from "./sets.ts";

/** The share of messages taken to fit no skill. */
const OUT_OF_SCOPE = 1 / 3;
/** A set with no such message shows only one side of the line, and counts for this much in drawing it. */
const ONE_SIDED = 0.25;
/** Small catalogs cut from each set, for which the other skills' messages are out of scope. */
const CUTS = [1, 1, 2, 3, 4, 8, 16];

const opened = await openEmbedder(process.env, createLog("calibrate", process.env));
if (!opened) throw new Error("Calibration needs the embedding model.");
// These messages are public, and keeping their vectors makes a second run quick.
const keeping = (model) => model && { embed: (texts) => model.embed(texts, { keep: true }) };
const embedder = { ...opened, ...keeping(opened), english: keeping(opened.english) };

async function observe({ cards, messages }, weight: number) {
  const index = await indexOf(cards);
  const spaces = {};
  const rows = [];
  for (const { text, skill } of messages) {
    const message = index.read(text);
    const language = languageOf(message);
    spaces[language] ??= await fitMeaningSpace(index.lessons, language, embedder);
    const gather = (meaning) =>
      gatherEvidence(index, { tokens: tokensOf(message), meaning, visible: () => true, limit: 5 });
    const embedding = gather(await spaces[language].compare(message));
    rows.push({ skill, weight, words: gather(undefined), embedding });
  }
  return rows;
}

function cutsOf({ cards, messages }) {
  return CUTS.flatMap((size, turn) =>
    [0, 1, 2].map((round) => {
      const kept = Array.from({ length: size }, (_, at) => cards[(37 * at + 11 * turn + 23 * round) % cards.length]);
      const isKept = ({ skill }) => kept.some(({ name }) => name === skill);
      const others = messages.filter((message, at) => !isKept(message) && (at + turn + 7 * round) % 97 === 0);
      const own = messages.filter(isKept);
      return { cards: [...new Set(kept)], messages: [...own, ...others.map(({ text }) => ({ text, skill: null }))] };
    }),
  );
}

/** Weighs a catalog's rows so that the out-of-scope ones make up their assumed share. */
function balanced(rows) {
  const outside = rows.filter(({ skill }) => skill === null).length;
  if (outside === 0) return rows.map((row) => ({ ...row, oneSided: true }));
  const extra = ((rows.length - outside) / outside) * (OUT_OF_SCOPE / (1 - OUT_OF_SCOPE));
  return rows.map((row) => (row.skill === null ? { ...row, weight: row.weight * extra } : row));
}

const whole = [];
const cut = [];
for (const set of [...(await publicSets(process.argv[2])), await builtInSet()]) {
  const tuning = { ...set, messages: oddRows(set.messages) };
  whole.push(...balanced(await observe(tuning, set.name === "built-in" ? 6 : 1)));
  for (const small of cutsOf(tuning)) cut.push(...balanced(await observe(small, 0.15)));
  console.error(`${set.name}: read`);
}
await opened.close();

function fit(mode: "words" | "embedding") {
  const names = (terms) =>
    Object.keys(terms).filter((name) => mode === "embedding" || !/^(meaning|tightness|plainness)/.test(name));
  const picks = whole
    .map(({ skill, weight, [mode]: evidence }) => ({
      options: evidence.map(whichTerms),
      chosen: evidence.findIndex((candidate) => candidate.skill === skill),
      weight,
    }))
    .filter(({ chosen }) => chosen >= 0);
  const which = fitLogit(picks, names(picks[0].options[0]), 0.3);
  const scopes = [...whole, ...cut].map(({ skill, weight, oneSided, [mode]: evidence }) => ({
    options: [{}, anyTerms(shares(evidence, which)[0])],
    chosen: skill === null ? 0 : 1,
    weight: oneSided ? ONE_SIDED * weight : weight,
  }));
  return { which, any: fitLogit(scopes, names(scopes[0].options[1]), 0.3) };
}

const weights = JSON.stringify({ words: fit("words"), embedding: fit("embedding") }, undefined, 2);
writeFileSync(new URL("../../../packages/recall/src/weights.json", import.meta.url), `${weights}\n`);
