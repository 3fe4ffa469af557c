export type Language = "en" | "zh";

type InLanguages = { [language in Language]?: string | undefined };

/** What recall reads of a skill. A `SkillCard` is one. */
export interface SkillDocument {
  name: string;
  description: string;
  domain?: string | undefined;
  title?: InLanguages | undefined;
  aliases?: readonly string[] | undefined;
  /** Things that users say. `{name}` marks where a value stands. */
  triggers?: readonly string[] | undefined;
  not_for?: readonly string[] | undefined;
  parameters?: { properties?: Record<string, SlotDocument> | undefined } | undefined;
}

/** What recall reads of a parameter, to know what kind of value its slot stands for. */
export interface SlotDocument {
  type?: string | string[] | undefined;
  format?: string | undefined;
  pattern?: string | undefined;
  enum?: unknown[] | undefined;
  words?: Record<string, string[]> | undefined;
  label?: InLanguages | undefined;
}

export interface Embedder {
  /** One vector of length 1 for each text. With `keep`, they may be cached on disk: never set it for users' text. */
  embed(texts: readonly string[], options?: { keep?: boolean }): Promise<Float32Array[]>;
  /** A better model for English alone. Its vectors cannot be compared with the other's. */
  english?: Pick<Embedder, "embed"> | undefined;
  close(): Promise<void>;
}

export interface RankOptions {
  /** Whether this user sees a skill. One that is not seen is never a candidate. */
  visible?: ((skill: string) => boolean) | undefined;
  /** How many candidates to return; five by default. */
  limit?: number | undefined;
  /** Gives up on the embedder, which leaves the ranking by words. */
  signal?: AbortSignal | undefined;
}

export interface Candidate {
  skill: string;
  /** The chance that this is the skill meant. */
  score: number;
  /** The same chance, given that some skill fits. */
  share: number;
  /** The message is more like one of the skill's `not_for` examples than like anything that starts it. */
  notFor: boolean;
}

export interface Ranking {
  /** Best first. */
  candidates: Candidate[];
  /** The chance that no visible skill fits. With the scores of all visible skills, it adds up to 1. */
  none: number;
  decidedBy: "words" | "embedding";
}

export interface Recall {
  /** Fits to these skills without holding the event loop. Rankings use the earlier fit until it resolves. */
  learn(skills: readonly SkillDocument[]): Promise<void>;
  /** Asks the embedder only where words leave doubt, and ranks by words when the embedder fails. */
  rank(text: string, options?: RankOptions): Promise<Ranking>;
  rankByWords(text: string, options?: RankOptions): Ranking;
}
