import type { Passage } from "@skillbus/catalog";
import type { ChatEvent } from "@skillbus/protocol";
import type { Decision, Memory } from "@skillbus/routing";

/** A dead router's turns move on after this long. A live one renews the few that take so long. */
export const LEASE_MS = 4000;

/** Stored before any write leaves, so whoever finishes the turn sends the same calls under the same keys. */
export interface Plan {
  decision: Decision;
  /** What each call's breaker said. Asked again after a crash, it could bar a call that has already run. */
  passages: Passage[];
}

/** Proof of holding a turn. Every write names both, and finds no row once another claim has raised the version. */
export interface Lease {
  seq: string;
  version: number;
}

export const leaseKey = ({ seq, version }: Lease) => `${seq}.${version}`;

export interface NewTurn {
  id: string;
  app: string;
  conversation: string;
  event: ChatEvent;
  digest: string;
  traceparent: string | null;
  /** Epoch milliseconds at which the broker took the event. */
  receivedAt: number;
}

export interface HeldTurn extends NewTurn, Lease {
  memory: Memory | null;
  plan: Plan | null;
}

export type Conversation = Pick<NewTurn, "app" | "conversation">;

export const conversationKey = ({ app, conversation }: Conversation) => `${app}.${conversation}`;
