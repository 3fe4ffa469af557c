import type { TimeMention } from "@skillbus/language";
import type {
  Action,
  ChatEvent,
  Entity,
  Explanation,
  Locale,
  Offer,
  Outcome,
  Params,
  ReplyStatus,
  SkillCard,
  Source,
} from "@skillbus/protocol";
import type { Trace } from "@skillbus/runtime";

export interface Call {
  skill: string;
  version: string;
  domain: string;
  params: Params;
  confirmed?: boolean;
}

/** The catalog as one user sees it during one turn. */
export interface Offers {
  /** With `version`, that exact version, for a request that began on it. */
  find(name: string, version?: string): Offer | undefined;
  all(): Offer[];
}

/** A skill that the user asked for, with the values known so far. It stays on the version it began with. */
export interface Request {
  skill: string;
  version: string;
  params: Params;
  sources: Record<string, Source>;
  /** The user agreed to exactly these values. */
  confirmed?: boolean;
  /** Understood well enough to propose, but not to run unasked. */
  doubtful?: boolean;
  /** The thing that it acts on, in words, for a confirmation that would otherwise show a bare id. */
  about?: Pick<Entity, "label" | "summary">;
  /** The user gave a later time, for which the skill has no parameter. */
  ignoresTime?: boolean;
  /** Values that the user spoke of without settling them, by parameter. */
  gaps?: Record<string, Gap>;
}

export interface Gap {
  reason: "missing" | "several" | "no_match" | "unclear" | "past" | "needs_hour" | "needs_day";
  options?: Entity[];
  /** The part that was understood, such as a day without its hour, to be read together with the answer. */
  time?: TimeMention;
  /** The readings of a time that has several, as ISO 8601. */
  readings?: string[];
}

/** What the last reply asked of the user. */
export type Question =
  | { kind: "value"; plan: Request[]; index: number; param: string }
  | { kind: "confirm"; plan: Request[] }
  | { kind: "skill"; skills: string[]; text: string; masked: string; sentAt: string };

export type OpenQuestion = Question & {
  expiresAt: number;
  /** Turns spent on other things since it was asked. A bare "yes" no longer answers it. */
  detours?: number;
};

/** The things that one result showed, in the order shown. */
export interface Mention {
  skill: string;
  entities: Entity[];
  /** The result showed more than are kept. */
  cut?: boolean;
}

/** What one user's earlier turns in a conversation left behind. JSON, and bounded in size. */
export interface Memory {
  locale?: Locale;
  open?: OpenQuestion;
  /** Newest first. */
  mentions?: Mention[];
  /** The latest request made in words, for corrections and for "and the other one?". `message` is masked. */
  last?: { skill: string; version: string; message: string };
}

export interface Turn {
  event: ChatEvent;
  /** The event's zone and time, or their defaults. */
  timezone: string;
  sentAt: string;
  /** The server's clock in epoch milliseconds, for expiry. */
  now: number;
  memory: Memory | undefined;
}

export interface Surroundings {
  offers: Offers;
  /** Runs a read skill, or previews a write, as this user. Changes nothing, and never rejects. */
  look(call: Call, options?: { preview?: boolean; locale?: Locale }): Promise<Outcome>;
  trace: Trace;
}

/** JSON. The router stores it before any write leaves, and finishes the turn from it alone after a crash. */
export interface Decision {
  locale: Locale;
  /** In the order to run. */
  calls: Call[];
  why: Explanation;
  /** Requests that will not run, and what to say of each. */
  stopped?: { action: Action; text: string }[];
  /** Said after the outcomes. With a status, it decides the reply's. */
  closing?: { status?: ReplyStatus; text: string; waiting?: Action[] };
  /** For each call, the earlier calls that must be done first. */
  needs?: number[][];
  /** For each call made in words, how to ask again for a value that the worker turns down. */
  retry?: { sources: Request["sources"]; asks: Record<string, string>; times: string[] }[];
  /** The question that stays open after this turn. */
  open?: OpenQuestion;
  /** What this turn pointed at without running anything. */
  mention?: Mention;
  last?: Memory["last"];
}

export interface Conclusion {
  status: ReplyStatus;
  text: string;
  actions: Action[];
  /** Undefined when the turn left the memory as it was. */
  memory: Memory | undefined;
}

/** One entry for each call so far; null where it was skipped. */
export type Outcomes = (Outcome | null)[];

export interface Routing {
  /** Fits recall to these cards. Turns use the earlier fit until it resolves. */
  learn(cards: SkillCard[]): Promise<void>;
  decide(turn: Turn, surroundings: Surroundings): Promise<Decision>;
  /** Whether the next call must be skipped, given how the earlier ones ended. */
  skipsNext(decision: Decision, outcomes: Outcomes): boolean;
  conclude(turn: Turn, decision: Decision, outcomes: Outcomes): Conclusion;
}
