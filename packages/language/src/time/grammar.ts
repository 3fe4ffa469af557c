import type { Rule } from "../text/scan.ts";
import type { Piece } from "./parts.ts";

/** What one language knows about times. `before` patterns end in `$`, and `after` patterns start with `^`. */
export interface TimeGrammar {
  rules: Rule<Piece>[];
  /** All that may stand between two pieces of one expression. */
  glue: RegExp;
  /** Prepositions and particles that are cut out with the expression. */
  lead: RegExp;
  tail: RegExp;
  /** Before the new time of a move, or the end of a range. */
  target: RegExp;
  /** Between the two ends of a range. */
  range: RegExp;
  /** Between two times of which only one can be meant. */
  alternative: RegExp;
  /** Between a time and the one that replaces it: "3pm, no wait, 4pm". */
  correction: RegExp;
  /** Between a time and the one that it replaces: "4pm, not 3pm". */
  rejection: RegExp;
  /** Anywhere in a request to move something. */
  move: RegExp;
  /** Around a time that describes a thing: "the 3pm call", "tomorrow's meeting". */
  attributive: { before?: RegExp; after: RegExp };
  /** Before a day that belongs to the subject: "book a table for Friday". */
  topic: RegExp;
  /** In an expression that gives the first day of a recurrence. */
  starts: RegExp;
  /** Words of time beside an expression that no rule took. */
  leftover: { before: RegExp; after: RegExp };
  /** Words that say on which day, in a text that has "|" in place of all that the rules took. */
  unreadDay: RegExp;
  /** Anywhere in the text: a limit on a recurrence that no rule reads. */
  exception: RegExp;
  /** "Before 5pm" gives a limit, and no moment. */
  bounds: { side: "before" | "after"; pattern: RegExp; bound: "before" | "after" }[];
  /** Anywhere in the text: what suggests a half of the day for a bare hour. */
  leanings: { am: RegExp; pm: RegExp };
}
