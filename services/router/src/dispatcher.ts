import { randomUUID } from "node:crypto";
import { domainKey, headerNames, Outcome, sign, subjects } from "@skillbus/protocol";
import { type Bus, InFlight, messaging, readMessage, type Trace, toHeaders } from "@skillbus/runtime";
import type { StoredIntent } from "@skillbus/store";
import { z } from "zod";

/** The broker redelivers after a worker's crash. Sending again covers what it cannot: a lost intent or outcome. */
const RESEND_MS = 4000;
const CompiledOutcome = z.compile(Outcome);

interface Waiter {
  key: string;
  domain: string;
  overdueAt: number;
  resendAt: number;
  giveUpAt: number;
  signal: Pick<AbortSignal, "aborted">;
  publish(): void;
  resolve(outcome: Outcome | undefined): void;
}

/** Sends signed intents and waits for their outcomes. */
export class Dispatcher {
  readonly #name = randomUUID().slice(0, 13);
  readonly #bus: Bus;
  readonly #signingKey: string;
  readonly #domainKeys = new Map<string, string>();
  readonly #waiters = new InFlight<string, Waiter>();
  readonly #overdue = new Map<string, number>();
  // One timer for all, since nearly every outcome comes long before it matters.
  readonly #timer = setInterval(() => this.#review(), 250);

  constructor(bus: Bus, signingKey: string) {
    this.#bus = bus;
    this.#signingKey = signingKey;
    bus.nats.subscribe(subjects.outcome("*", this.#name), {
      callback: (error, message) => {
        const outcome = error ? undefined : readMessage(CompiledOutcome, message);
        const waiter = outcome && this.#waiters.get(outcome.key);
        // A worker can publish only under its own domain, so it cannot answer for another.
        if (!waiter || message.subject !== subjects.outcome(waiter.domain, this.#name)) return;
        this.#waiters.delete(outcome.key);
        waiter.resolve(outcome);
      },
    });
  }

  /** Undefined means that no outcome came by `giveUpAt`, which says nothing of whether the intent ran. */
  async send(
    domain: string,
    intent: StoredIntent,
    { trace, giveUpAt, signal }: { trace: Trace } & Pick<Waiter, "giveUpAt" | "signal">,
  ): Promise<Outcome | undefined> {
    const sending = trace.child("send skillbus.intent", messaging("send", "skillbus.intent"));
    sending.span.setAttribute("skillbus.skill", intent.skill);
    const body = Buffer.from(JSON.stringify({ ...intent, router: this.#name }));
    const headers = toHeaders({
      [headerNames.signature]: sign(this.#keyOf(domain), body),
      [headerNames.traceparent]: sending.traceparent,
    });
    // The stream keeps a plain publish too, and the outcome is the only receipt that counts.
    const publish = () => this.#bus.nats.publish(subjects.intent(domain, intent.skill), body, { headers });

    const outcome = await new Promise<Outcome | undefined>((resolve) => {
      const { key } = intent;
      this.#waiters.get(key)?.resolve(undefined);
      publish();
      const resendAt = Date.now() + RESEND_MS;
      this.#waiters.set(key, { key, domain, overdueAt: resendAt, resendAt, giveUpAt, signal, publish, resolve });
    });
    if (!outcome) sending.fail("no_answer");
    sending.end();
    return outcome;
  }

  /** How many of a domain's intents have waited long enough to be sent again. */
  overdue(domain: string): number {
    return this.#overdue.get(domain) ?? 0;
  }

  close(): void {
    clearInterval(this.#timer);
    for (const waiter of this.#waiters.values()) waiter.resolve(undefined);
  }

  #review(): void {
    const now = Date.now();
    this.#overdue.clear();
    for (const waiter of this.#waiters.values()) {
      if (now >= waiter.overdueAt) this.#overdue.set(waiter.domain, this.overdue(waiter.domain) + 1);
      if (now >= waiter.giveUpAt || waiter.signal.aborted) {
        this.#waiters.delete(waiter.key);
        waiter.resolve(undefined);
      } else if (now >= waiter.resendAt && this.#bus.isConnected()) {
        waiter.resendAt = now + RESEND_MS;
        waiter.publish();
      }
    }
  }

  #keyOf(domain: string): string {
    const key = this.#domainKeys.get(domain) ?? domainKey(this.#signingKey, domain);
    this.#domainKeys.set(domain, key);
    return key;
  }
}
