import { isDeepStrictEqual } from "node:util";
import { rankingOf } from "./chances.ts";
import { gatherEvidence, type Index, indexOf } from "./evidence.ts";
import { tokensOf } from "./features.ts";
import type { Meaning } from "./likeness.ts";
import { fitMeaningSpace, type MeaningSpace } from "./meaning-space.ts";
import { languageOf } from "./plain.ts";
import type { Embedder, Language, Ranking, RankOptions, Recall, SkillDocument } from "./types.ts";

/** Where words give one skill this chance, the embedder seldom does better, and it costs twenty times as much. */
const WORDS_DECIDE = 0.9;
/** How long after the embedder failed a fit the next message has it tried again. */
const RETRY_MS = 30_000;

interface Fit {
  documents: readonly SkillDocument[];
  index: Index;
  meaning?: Record<Language, MeaningSpace>;
}

export function createRecall({ embedder }: { embedder?: Embedder | undefined } = {}): Recall {
  let fit: Fit | undefined;
  let wanted: readonly SkillDocument[] = [];
  let fitting = Promise.resolve();
  let retryAt = Number.POSITIVE_INFINITY;

  /** Fits one at a time, and to the newest documents only, so a burst of changes costs at most two fits. */
  function learn(documents: readonly SkillDocument[]): Promise<void> {
    wanted = [...documents];
    retryAt = Number.POSITIVE_INFINITY;
    fitting = fitting.catch(() => {}).then(() => refit(wanted));
    return fitting;
  }

  async function refit(documents: readonly SkillDocument[]): Promise<void> {
    const known = fit && isDeepStrictEqual(fit.documents, documents) ? fit : undefined;
    if (known?.meaning) return;
    const index = known?.index ?? (await indexOf(documents));
    // Words alone serve while a first catalog is embedded, but are no reason to give up a whole earlier fit.
    if (!fit?.meaning || fit.documents.length === 0) fit = { documents, index };
    if (!embedder) return;
    try {
      const space = (language: Language) => fitMeaningSpace(index.lessons, language, embedder);
      const [en, zh] = await Promise.all([space("en"), space("zh")]);
      fit = { documents, index, meaning: { en, zh } };
    } catch {
      fit = { documents, index };
      retryAt = Date.now() + RETRY_MS;
    }
  }

  async function rank(text: string, options: RankOptions = {}): Promise<Ranking> {
    if (Date.now() > retryAt) learn(wanted).catch(() => {});
    const used = fit;
    const message = used?.index.read(text) ?? "";
    const byWords = rankWith(used, message, options);
    if (!used?.meaning || isSettled(byWords) || !/\p{L}/u.test(message)) return byWords;
    const meaning = await unlessAborted(used.meaning[languageOf(message)].compare(message), options.signal);
    return meaning ? rankWith(used, message, options, meaning) : byWords;
  }

  return { learn, rank, rankByWords: (text, options = {}) => rankWith(fit, fit?.index.read(text) ?? "", options) };
}

/** Whether a ranking by words stands without asking the embedder. */
export function isSettled({ candidates: [best] }: Ranking): boolean {
  return !best || (best.score >= WORDS_DECIDE && !best.notFor);
}

function rankWith(fit: Fit | undefined, message: string, options: RankOptions, meaning?: Meaning): Ranking {
  const { visible = () => true, limit = 5 } = options;
  const evidence = fit ? gatherEvidence(fit.index, { tokens: tokensOf(message), meaning, visible, limit }) : [];
  return rankingOf(evidence, meaning ? "embedding" : "words", limit);
}

/** Undefined when the work fails or the signal aborts first. The embedder reports its own failures. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T | undefined> {
  return new Promise((resolve) => {
    const giveUp = () => resolve(undefined);
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, giveUp).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}
