import { setImmediate } from "node:timers/promises";
import { AckPolicy, type ConsumerMessages, type JsMsg, jetstreamManager } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { streams } from "@skillbus/protocol";
import { pause, repeat } from "@skillbus/runtime";
import type { Router } from "../router.ts";
import type { Desk } from "../turns/desk.ts";
import { Door } from "./door.ts";
import { extendIntake, INTAKE_LEASE_MS, takeIntake } from "./lease.ts";

/** Bounds the events in memory: the broker sends no more until some are acked. */
const UNACKED = 1000;

/**
 * Competes for the intake lease, and copies the chat stream into the inbox while it holds it.
 *
 * Order survives only on a consumer that has never lost or repeated a delivery. So at any doubt the term ends, and
 * the next one begins on a new consumer, which delivers whatever is unacked from the start.
 */
export function runIntake(router: Router, desk: Desk): Promise<void> {
  const { database, bus, log, stopping } = router;
  const door = new Door(router, desk);
  return repeat({ what: "intake", everyMs: 250, signal: stopping, log }, async () => {
    const epoch = bus.isConnected() ? await takeIntake(database.sql) : undefined;
    if (epoch === undefined) return;

    const term = new AbortController();
    const end = () => term.abort();
    stopping.addEventListener("abort", end);
    if (stopping.aborted) end();
    const renewing = repeat({ what: "renewing the intake", everyMs: 1000, signal: term.signal, log }, async () => {
      if (!bus.isConnected() || !(await extendIntake(database.sql, epoch, INTAKE_LEASE_MS))) end();
    });
    try {
      await consume(router, epoch, term, async (waiting) => {
        // A full router still takes events in, for its peers to claim, but slowly.
        if (desk.isFull()) await pause(100);
        await door.receive(waiting, epoch);
      });
    } finally {
      end();
      stopping.removeEventListener("abort", end);
      await renewing;
      await extendIntake(database.sql, epoch, 0);
    }
  });
}

async function consume(
  router: Router,
  epoch: number,
  term: AbortController,
  receive: (waiting: JsMsg[]) => Promise<void>,
): Promise<void> {
  const waiting: JsMsg[] = [];
  let wake = () => {};
  let delivered = 0;
  term.signal.addEventListener("abort", () => wake());

  const consumer = await replaceConsumer(router, epoch);
  const messages = await consumer.consume({
    max_messages: UNACKED,
    expires: 10_000,
    idle_heartbeat: 1000,
    callback(message) {
      if (message.info.deliverySequence !== ++delivered || message.redelivered) term.abort();
      else waiting.push(message);
      wake();
    },
  });
  void endOnTrouble(messages, term);

  try {
    while (!term.signal.aborted) {
      if (waiting.length > 0) {
        await receive(waiting);
        continue;
      }
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
      // The rest of the packet that woke us belongs in the same batch.
      await setImmediate();
    }
  } finally {
    messages.stop();
  }
}

async function endOnTrouble(messages: ConsumerMessages, term: AbortController): Promise<void> {
  const trouble = /missed|not_found|deleted|no_responders|reset/;
  for await (const { type } of messages.status()) if (trouble.test(type)) break;
  term.abort();
}

async function replaceConsumer({ bus }: Router, epoch: number) {
  const manager = await jetstreamManager(bus.nats, { checkAPI: false, timeout: 2000 });
  for await (const { name } of manager.consumers.list(streams.chat)) {
    if (name.startsWith("intake_")) await manager.consumers.delete(streams.chat, name);
  }
  const info = await manager.consumers.add(streams.chat, {
    durable_name: `intake_${epoch}`,
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(5000),
    max_ack_pending: UNACKED,
    mem_storage: true,
  });
  return manager.jetstream().consumers.getConsumerFromInfo(info);
}
