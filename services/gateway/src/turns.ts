import { jetstream } from "@nats-io/jetstream";
import { SpanKind } from "@opentelemetry/api";
import type { ReplyFeed } from "@skillbus/client/reply-feed";
import { ConversationId, headerNames, type Reply, readEvent, subjects } from "@skillbus/protocol";
import { batched, InFlight, type Runtime, Trace, toHeaders } from "@skillbus/runtime";
import { Problem, rejected } from "./problem.ts";
import { checked } from "./request.ts";

const SWEEP_MS = 200;
const FIRST_RESEND_MS = 2000;
const LATER_RESEND_MS = 4000;
const SEND_AGAIN = "Send the same event again, with the same id: it will act at most once.";

export const MESSAGES_ROUTE = "/v1/conversations/{conversation}/messages";

export interface TurnRequest {
  app: string;
  conversation: string;
  body: Uint8Array;
  traceparent?: string | undefined;
  /** The HTTP route that names the span. */
  route?: string;
}

export interface Turns {
  /** Publishes an event and waits for its reply. Whatever stops it is thrown as a `Problem`. */
  send(request: TurnRequest): Promise<Reply>;
  readonly waiting: number;
  /** Takes no new event, and gives those that wait this long to be answered. */
  drain(graceMs: number): Promise<void>;
}

interface Waiter {
  subject: string;
  body: Uint8Array;
  traceparent: string;
  resendAt: number;
  deadline: number;
  settle(result: Reply | Problem): void;
}

const unavailable = (reason: string) =>
  new Problem(503, "unavailable", `${reason} ${SEND_AGAIN}`, { retryAfterSeconds: 1 });

export function openTurns(
  { bus, tracer }: Runtime,
  feed: ReplyFeed,
  { timeoutMs, maxWaiting }: { timeoutMs: number; maxWaiting: number },
): Turns {
  const stream = jetstream(bus.nats, { timeout: FIRST_RESEND_MS });
  const waiters = new InFlight<number, Waiter>();
  let requests = 0;
  let streamRefuses = false;
  let drained: (() => void) | undefined;

  /** The reply is the only proof that counts, so the stream's ack is asked for only once something seems wrong. */
  function publish({ subject, body, traceparent, settle }: Waiter, wantsAck: boolean): void {
    const headers = toHeaders({ [headerNames.traceparent]: traceparent });
    if (!wantsAck) {
      bus.nats.publish(subject, body, { headers });
      return;
    }
    stream.publish(subject, body, { headers }).then(
      () => {
        streamRefuses = false;
      },
      (error: Error) => {
        if (!error.name.startsWith("JetStream")) return;
        streamRefuses = true;
        settle(unavailable(`The event stream takes nothing now (${error.message}).`));
      },
    );
  }

  // Each request arrives on its own socket. Publishing those of one loop pass together makes them one write.
  const publishSoon = batched<Waiter, void>(async (batch) => {
    for (const waiter of batch) publish(waiter, streamRefuses);
    return [];
  });

  // One timer for all, because setting and clearing one a request is a cost that nearly no request needs.
  const sweeper = setInterval(() => {
    const now = performance.now();
    for (const waiter of waiters.values()) {
      if (now >= waiter.deadline) {
        const detail = `No reply came within ${timeoutMs} ms, and the event may still act. ${SEND_AGAIN}`;
        waiter.settle(new Problem(504, "no_reply_yet", detail, { retryAfterSeconds: 1 }));
      } else if (now >= waiter.resendAt && bus.isConnected()) {
        waiter.resendAt = now + LATER_RESEND_MS;
        publish(waiter, true);
      }
    }
  }, SWEEP_MS);

  function exchange({ app, conversation, body }: TurnRequest, trace: Trace): Promise<Reply> {
    checked(ConversationId, conversation, "conversation");
    const reading = readEvent(body);
    if (!reading.ok) throw rejected(reading.rejection);
    if (drained) throw unavailable("This gateway is stopping.");
    if (!bus.isConnected()) throw unavailable("NATS cannot be reached.");
    if (waiters.size >= maxWaiting) throw unavailable(`${maxWaiting} requests are already waiting.`);

    return new Promise((resolve, reject) => {
      const now = performance.now();
      const number = requests++;
      const waiter: Waiter = {
        subject: subjects.chatIn(app, conversation),
        body,
        traceparent: trace.traceparent,
        resendAt: now + FIRST_RESEND_MS,
        deadline: now + timeoutMs,
        settle(result) {
          if (!waiters.delete(number)) return;
          unlisten();
          if (result instanceof Problem) reject(result);
          else if (result.error) reject(rejected(result.error));
          else resolve(result);
          if (waiters.size === 0) drained?.();
        },
      };
      const unlisten = feed.listen(app, conversation, (reply, digest) => {
        if (digest === reading.digest) waiter.settle(reply);
      });
      waiters.set(number, waiter);
      publishSoon(waiter).catch(() => waiter.settle(unavailable("NATS cannot be reached.")));
    });
  }

  return {
    async send(request) {
      const { app, route = MESSAGES_ROUTE } = request;
      const trace = new Trace(tracer, `POST ${route}`, request.traceparent, {
        kind: SpanKind.SERVER,
        attributes: { "http.request.method": "POST", "http.route": route, "skillbus.app": app },
      });
      let status = 200;
      try {
        return await exchange(request, trace);
      } catch (error) {
        status = error instanceof Problem ? error.status : 500;
        if (status >= 500) trace.fail(error instanceof Problem ? error.code : "exception");
        throw error;
      } finally {
        trace.span.setAttribute("http.response.status_code", status).end();
      }
    },
    get waiting() {
      return waiters.size;
    },
    async drain(graceMs) {
      const cutOff = setTimeout(() => {
        for (const { settle } of waiters.values())
          settle(unavailable("This gateway is stopping, and the event may still act."));
      }, graceMs);
      await new Promise<void>((resolve) => {
        drained = resolve;
        if (waiters.size === 0) resolve();
      });
      clearTimeout(cutOff);
      clearInterval(sweeper);
    },
  };
}
