import type {
  Action,
  ChatEvent,
  Explanation,
  Locale,
  Outcome,
  Params,
  ReplyStatus,
  SkillCard,
} from "@skillbus/protocol";
import type { Trace } from "@skillbus/runtime";

export interface Call {
  skill: string;
  version: string;
  domain: string;
  params: Params;
  confirmed?: boolean;
}

/**
 * How one skill stands for one user. `unavailable` is known but pulled, so a request for it is told so and no
 * neighbour steps in. `shadow` is only noted in the explanation. A skill with no offer does not exist.
 */
export interface Offer {
  card: SkillCard;
  standing: "offered" | "unavailable" | "shadow";
}

/** The catalog as one user sees it during one turn. */
export interface Offers {
  /** With `version`, that exact version, for a request that began on it. */
  find(name: string, version?: string): Offer | undefined;
  all(): Offer[];
}

/** What one user's earlier turns in a conversation left behind. JSON, and bounded in size. */
export type Memory = {};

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
  look(call: Call, options?: { preview?: boolean }): Promise<Outcome>;
  trace: Trace;
}

/** JSON. The router stores it before any write leaves, and finishes the turn from it alone after a crash. */
export interface Decision {
  locale: Locale;
  /** In the order to run. */
  calls: Call[];
  why: Explanation;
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
