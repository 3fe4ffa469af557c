/**
 * Each value lists phrases, separated by a comma and white space. A phrase is a regular expression over folded text,
 * in which an apostrophe is optional. A language may have none of a kind.
 * Repeats must be bounded, so that no message makes a reader slow.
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
  /** Says that this request replaces the last one, wherever it stands. */
  meaning: string;
  /** Within a message, takes back the words just before it. A lone "no" or "sorry" is too common to be one. */
  repair: string;
  /** Stands between a `repair` and the right words. */
  repairLink: string;
  /** A sound that opens no name or address. */
  hesitation: string;
  /** Opens a clause that drops the request before it, whatever follows. */
  dropping: string;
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
  /** Makes a supposition a question. */
  wondering: string;
  askingWhen: string;
  /** Asks for more about a thing that was shown. */
  askingMore: string;
  /** Closes a question about whether a thing was done. */
  askingIfDone: string;
  /** Opens a question within a request: "remind me what I owe". */
  embedded: string;
  /** Closes a report of what has happened. */
  completed: string;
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
  /** Stands before an act that is somebody else's, or only spoken of: "she'll", "had to". */
  governing: string;
  /** A little word that changes what a clause does, so that a request must explain it: "who", "did", "or". */
  loaded: string;
  /** May be a part of a time that no reader took. */
  timeWord: string;
  /** Opens a remark in the middle of a clause, after a request that is complete. */
  remarking: string;
  /** Says that the thing in its clause is to stay as it is. */
  keeping: string;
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
  pronoun: string;
  /** Makes a noun of the verb after it: "my shift". */
  possessive: string;
  other: string;
  all: string;
  /** Points at more than one thing: "those". */
  several: string;
  next: string;
  both: string;
  /** The user, as the object of a verb. */
  me: string;
  /** Opens a sentence about the user, and no address. */
  speaker: string;
  /** Stands before a thing that is new, or any of its kind. */
  article: string;
  /** Stands before a thing that exists. */
  determiner: string;
  /** Stands for the thing after a word that describes it: "the shipped one". */
  one: string;
  /** Stands before a word that describes the thing: "that has" shipped. */
  relative: string;
  /** Ends words that name an existing thing, so that a verb after them acts on it. */
  referred: string;
  /** Completes a verb: "wake me up". */
  particle: string;
  /** A little word that carries the meaning of a title: "get milk". */
  lightVerb: string;
  /** Stands before a state that the thing is not in: "hasn't" shipped. */
  notYet: string;
  morning: string;
  afternoon: string;
  /** Free text made of these alone names nothing: "add a thing", "new ticket". */
  placeholder: string;
  /** Stands where a name would, and names no one. */
  nobody: string;
  /** Ends the name of a company. */
  company: string;
  /** Makes a name that of a place, and no person's. */
  building: string;
  /** A verb that reverses another, whichever that is. */
  undoing: string;
  /** Words that tell nothing about which skill or thing is meant. Plain words, not expressions. */
  stop: string;
  /** Words for a kind of thing, which its label need not hold. Plain words. */
  generic: string;
}

/** Words that join clauses, and that lead from a request to its values. */
export interface Links {
  /** Joins two requests, or two parts of one. */
  and: string;
  /** Joins two requests only. */
  andThen: string;
  /** Joins by adding, as "but" and "so" do not. */
  adding: string;
  /** Joins two values of one kind. */
  listing: string;
  but: string;
  /** Opens what is wanted, after what is not: "don't cancel, just move it". */
  only: string;
  /** Stands before a difference, as opposed to the new value: "raise it by". */
  byHowMuch: string;
  /** Says that a thing is wanted at once, and names no day. */
  atOnce: string;
  /** Stands before a name, whichever parameter takes it. */
  called: string;
  /** Stands before an extra that the user does not want. */
  lacking: string;
  /** Stands before a value that the user does not want. */
  not: string;
  /** Those of `not` that give a thing's present value, and leave no thing out. */
  from: string;
  /** Stands between the right value and the wrong one: "Friday, not tomorrow". */
  contrast: string;
  /** Closes a value that replaces an earlier one. */
  instead: string;
  /** Closes a request that repeats the last one. */
  asWell: string;
  /** Stands between a value's name and the value: "the address is", "change it to". */
  becomes: string;
  /** Stands between a request and its free text: "a reminder to", "a ticket about". */
  about: string;
  /** Opens free text that is given as an answer. */
  answering: string;
  /** Follows `about`, and is no part of the free text: "a ticket for me". */
  aside: string;
  /** Stands between a value's name and the thing that has it: "the address of". */
  belonging: string;
  /** Ends a value, by leading on to an id: "for my order". */
  leadsToId: string;
  /** Left at the end of a value by the one that follows. */
  dangling: string;
  reason: string;
  /** Says that a thing is planned: "I have a", before "dentist appointment". */
  having: string;
  whether: string;
  /** Says whose a name or an address is, before giving it: "my office at". */
  whose: string;
  /** Stands between a thing and how many of it are wanted. */
  taking: string;
  /** Stands beside the name of a value that is to stay. */
  unchanged: string;
  /** Stands between a value and its name, when the value comes first: "Ann as the" recipient. */
  naming: string;
  /** Stands beside a time that is added afterwards: "weekdays only". */
  narrowing: string;
  /** Opens a clause that adds to the request before it, and is none of its own. */
  continuing: string;
  /** Stands between a count and the thing counted: "boxes of". */
  measure: string;
  /** Follows a thing that is asked for, and says what it is for. */
  purpose: string;
}

export type Lexicon = Replies & Moods & Grammar & Links;
