/**
 * Each value lists phrases, separated by a comma and white space. A phrase is a regular expression over folded text,
 * in which an apostrophe is optional. Repeats must be bounded, so that no message makes a reader slow.
 */
export interface Replies {
  yes: string;
  no: string;
  hedge: string;
  giveUp: string;
  /** Gives up the open question, unless that question is itself about cancelling. */
  callOff: string;
  person: string;
  help: string;
  greeting: string;
  thanks: string;
  farewell: string;
  /** Says that something said earlier was wrong. */
  correction: string;
  /** A whole clause that takes back the request before it. */
  retraction: string;
  /** Opens a request that repeats the last one with other values. */
  likewise: string;
  /** Stands before an answer that is offered softly: "let's say", before "Friday". */
  proposing: string;
  /** Leaves a request for another day, wherever it stands. */
  puttingOff: string;
}

export interface Moods {
  /** Words before a request that add nothing to it. */
  filler: string;
  /** Words before a request that mark it as one. */
  asking: string;
  /** Marks a request wherever it stands. */
  wanting: string;
  /** Words after a request that add nothing to it. */
  courtesy: string;
  negated: string;
  /** Any word of denial, whatever it denies. */
  negator: string;
  hypothetical: string;
  condition: string;
  feature: string;
  howTo: string;
  /** Asks to be told a value: "what's my". */
  whatIs: string;
  story: string;
  permission: string;
  question: string;
  statement: string;
  /** The end of a negated request that withdraws a standing one: "don't remind me any more". */
  anyMore: string;
  /** Opens a request in the middle of a clause, where the user left out the comma. */
  restart: string;
  /** Opens a question about the user's own things, in the same way. */
  asksOwn: string;
  /** Makes the next words depend on it, so that they open no request: "to", "might". */
  leading: string;
  /** Ends a clause whose next one is what somebody else said. */
  quoting: string;
  /** Means nothing without the words after it, so that a space there is no pause. */
  binding: string;
  /** Ties a time to an event: "after", in "at 9 after the holidays". */
  timing: string;
  /** Opens a remark, and is no part of a name or an address. */
  remark: string;
}

export interface Grammar {
  remove: string;
  change: string;
  look: string;
  create: string;
  /** Hands something to the user. */
  deliver: string;
  /** Joins two requests, or two parts of one. */
  and: string;
  /** Joins two requests only. */
  andThen: string;
  pronoun: string;
  /** Makes a noun of the verb after it: "my shift". */
  possessive: string;
  other: string;
  all: string;
  /** Points at more than one thing: "those". */
  several: string;
  next: string;
  /** Stands before a value that the user does not want. */
  not: string;
  /** Stands between a value's name and the value: "the address is", "change it to". */
  becomes: string;
  /** Stands between a request and its free text: "a reminder to", "a ticket about". */
  about: string;
  reason: string;
  /** Says that a thing is planned: "I have a", before "dentist appointment". */
  having: string;
  /** Says whose a name or an address is, before giving it: "my office at". */
  whose: string;
  /** Stands between a count and the thing counted: "boxes of". */
  measure: string;
  /** Follows a thing that is asked for, and says what it is for. */
  purpose: string;
  /** Words that tell nothing about which skill or thing is meant. Plain words, not expressions. */
  stop: string;
  /** Words for a kind of thing, which its label need not hold. Plain words. */
  generic: string;
}

export type Lexicon = Replies & Moods & Grammar;
