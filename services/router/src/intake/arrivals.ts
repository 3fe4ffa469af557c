import type { JsMsg } from "@nats-io/jetstream";
import { ConversationId, headerNames, type Rejection, readEvent } from "@skillbus/protocol";
import { v7 as uuid } from "uuid";
import type { Conversation, NewTurn } from "../inbox/held-turn.ts";

/** What a rejection needs to know of the event that it answers. */
export interface Unread {
  inReplyTo: string | null;
  digest?: string;
  rejection: Rejection;
}

export function readArrival(message: JsMsg): NewTurn | Unread {
  const reading = readEvent(message.data);
  if (!reading.ok) return { inReplyTo: reading.id, rejection: reading.rejection };

  const { event, digest } = reading;
  const { app, conversation } = addressOf(message);
  const flaw = ConversationId.safeParse(conversation).error?.issues[0]?.message;
  if (flaw) {
    const rejection = { code: "invalid_event", field: "conversation", message: `conversation: ${flaw}` } as const;
    return { inReplyTo: event.id, digest, rejection };
  }
  // The broker's clock, so that events which waited out an outage are neither a burst nor read against a later day.
  const receivedAt = Math.floor(message.info.timestampNanos / 1e6);
  return { id: uuid(), app, conversation, event, digest, traceparent: traceparentOf(message) ?? null, receivedAt };
}

/** The subject is the only part of a message that NATS vouches for. */
export function addressOf({ subject }: JsMsg): Conversation {
  const [app = "", ...rest] = subject.split(".").slice(3);
  return { app, conversation: rest.join(".") };
}

export function traceparentOf({ headers }: JsMsg): string | undefined {
  // Go clients write the name as Traceparent.
  return (headers?.get(headerNames.traceparent) || headers?.get("Traceparent"))?.slice(0, 55) || undefined;
}
