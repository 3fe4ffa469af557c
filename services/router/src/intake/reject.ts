import type { JsMsg } from "@nats-io/jetstream";
import type { Reply } from "@skillbus/protocol";
import { messaging, Trace } from "@skillbus/runtime";
import { publishReply } from "@skillbus/store";
import { v7 as uuid } from "uuid";
import type { Router } from "../router.ts";
import { addressOf, traceparentOf, type Unread } from "./arrivals.ts";

const SPAN = messaging("process", "skillbus.chat.in");

/** Drops the copies of an event that will not become a turn, and tells its app why. */
export function reject(
  { bus, tracer }: Router,
  copies: [JsMsg, ...JsMsg[]],
  { inReplyTo, digest, rejection }: Unread,
): void {
  const { app, conversation } = addressOf(copies[0]);
  const trace = new Trace(tracer, "process skillbus.chat.in", traceparentOf(copies[0]), SPAN);
  trace.fail(rejection.code);
  trace.end();
  const reply: Reply = {
    id: uuid(),
    conversation,
    inReplyTo,
    status: ["not_allowed", "rate_limited", "backlog_full"].includes(rejection.code) ? "refused" : "invalid",
    text: rejection.message,
    actions: [],
    traceId: trace.id,
    error: rejection,
  };
  // Said only once the broker has dropped the event, or a redelivery could run what the app was told was refused.
  Promise.all(copies.map((copy) => copy.ackAck()))
    .then(() => publishReply(bus, { app, reply, digest }))
    .catch(() => {});
}
