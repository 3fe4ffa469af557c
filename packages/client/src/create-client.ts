import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { context, propagation } from "@opentelemetry/api";
import { PageRequest, type Reply, type ReplyPage, readEvent } from "@skillbus/protocol";
import { asSkillbusError, checkConversation, SkillbusError } from "./error.ts";
import { backOff } from "./retry.ts";
import { openScope } from "./scope.ts";
import type { Client, ClientOptions, Message, SendOptions } from "./types.ts";

export interface Delivery {
  conversation: string;
  body: Buffer;
  digest: string;
  headers: Record<string, string>;
}

/** One try at each thing. Whatever a transport throws, other than a `SkillbusError`, counts as an outage. */
export interface Transport {
  /** How long one delivery may wait for its reply. */
  attemptMs: number;
  deliver(delivery: Delivery, signal: AbortSignal): Promise<Reply>;
  readPage(conversation: string, page: PageRequest): Promise<ReplyPage>;
  /** Replies after `after`, until the connection ends. */
  follow(conversation: string, after: number, signal: AbortSignal): AsyncIterable<Reply>;
  close(): Promise<void>;
}

/** What HTTP and NATS share: one id for every try, the pauses between tries, and resuming a stream. */
export function createClient(transport: Transport, { timeoutMs: defaultMs = 60_000 }: ClientOptions): Client {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  async function deliver(delivery: Delivery, { signal, timeoutMs = defaultMs }: SendOptions): Promise<Reply> {
    const deadline = performance.now() + timeoutMs;
    for (let failures = 0; ; failures++) {
      const attempt = openScope(closing.signal, signal);
      try {
        attempt.signal.throwIfAborted();
        attempt.expireIn(Math.min(transport.attemptMs, deadline - performance.now()));
        return await transport.deliver(delivery, attempt.signal);
      } catch (error) {
        if (closing.signal.aborted || signal?.aborted) throw error;
        attempt.cancelTimeout();
        await backOff(error, { failures, deadline, signal: attempt.signal });
      } finally {
        attempt.end();
      }
    }
  }

  return {
    async send(conversation, message, options = {}) {
      const id = message.id ?? randomUUID();
      try {
        return await deliver(prepare(conversation, { ...message, id }, options), options);
      } catch (error) {
        throw Object.assign(asSkillbusError(error), { eventId: id });
      }
    },

    async history(conversation, page = {}) {
      return transport.readPage(checkConversation(conversation), PageRequest.parse(page)).catch((error) => {
        throw asSkillbusError(error);
      });
    },

    async *replies(conversation, { after = 0, signal } = {}) {
      checkConversation(conversation);
      const { signal: ended, end } = openScope(closing.signal, signal);
      let position = after;
      try {
        for (let failures = 0; !ended.aborted; failures++) {
          try {
            for await (const reply of transport.follow(conversation, position, ended)) {
              position = reply.sequence ?? position;
              failures = 0;
              yield reply;
            }
            throw new Error("the stream ended");
          } catch (error) {
            if (!ended.aborted) await backOff(error, { failures, signal: ended });
          }
        }
      } finally {
        end();
      }
    },

    close() {
      closing.abort(new Error("the client was closed"));
      return transport.close();
    },
  };
}

function prepare(conversation: string, event: Message, { traceparent }: SendOptions): Delivery {
  checkConversation(conversation);
  const body = Buffer.from(JSON.stringify(event));
  const reading = readEvent(body);
  if (!reading.ok) throw new SkillbusError(reading.rejection);
  const active: Record<string, string> = {};
  propagation.inject(context.active(), active);
  const parent = traceparent ?? active.traceparent;
  return { conversation, body, digest: reading.digest, headers: parent ? { traceparent: parent } : {} };
}
