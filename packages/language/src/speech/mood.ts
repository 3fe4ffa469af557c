import { fold } from "../text/fold.ts";
import { beforeClosing, findPhrases, hasPhrase, readOpening } from "./phrases.ts";

/**
 * What a clause does with the action it names. `request` is marked as one ("please", "I want"), and `bare` is not
 * marked as anything: an imperative, or a fragment.
 */
export type Mood =
  | "request"
  | "bare"
  | "permission"
  | "question"
  | "statement"
  | "howTo"
  | "feature"
  | "hypothetical"
  | "negated"
  | "story";

export function readMood(clause: string): Mood {
  const folded = fold(clause);
  const opened = folded.slice(readOpening(folded, ["filler"]).end);
  const { found, end } = readOpening(folded, ["filler", "asking"]);
  const core = folded.slice(end);
  const either = (kind: "negated" | "hypothetical") => hasPhrase(core, kind) || hasPhrase(opened, kind);
  const asked = found.includes("asking");

  if (either("hypothetical")) return "hypothetical";
  if (either("negated")) return "negated";
  if (hasPhrase(core, "feature")) return "feature";
  if (hasPhrase(core, "howTo")) return "howTo";
  const said = core.slice(0, beforeClosing(core, "courtesy"));
  if (!asked && hasPhrase(said, "permission")) return hasPhrase(said, "wanting") ? "request" : "permission";
  // "Could you…" and 能帮我…吗 are requests in the form of questions.
  if (hasPhrase(asked && hasPhrase(opened, "permission") ? said.replace(/[吗么]$/, "") : said, "question")) {
    return "question";
  }
  if (asked) return "request";
  if (hasPhrase(core, "story")) return "story";
  if (hasPhrase(core, "wanting")) return "request";
  if (hasPhrase(core, "statement")) return folded.trimEnd().endsWith("?") ? "question" : "statement";
  return "bare";
}

const ACTS = ["remove", "change", "look", "create"] as const;
/** The four things that most verbs do to most things, whatever the domain. */
export type Act = (typeof ACTS)[number];

export interface Verb {
  act: Act;
  start: number;
  end: number;
  /** "cancelled" and "moving" report an act as often as they ask for it. */
  inflected: boolean;
}

export function readVerbs(text: string): Verb[] {
  const folded = fold(text);
  const verbs = ACTS.flatMap((act) =>
    findPhrases(folded, act).map((span) => {
      const inflected = /^\w{3,}((?<!resch)ed|ing|ion)\b|^is |^not /.test(folded.slice(span.start, span.end));
      return { act, ...span, inflected };
    }),
  ).sort((one, other) => one.start - other.start || other.end - one.end);
  const owned = new Set(findPhrases(folded, "possessive").map(({ end }) => end + 1));
  const isNoun = ({ act, start }: Verb) => act !== "look" && owned.has(start);
  return verbs.filter((verb, index) => verb.start >= (verbs[index - 1]?.end ?? 0) && !isNoun(verb));
}
