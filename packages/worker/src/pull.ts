import { type ConsumerMessages, jetstream } from "@nats-io/jetstream";
import { streams } from "@skillbus/protocol";
import { type Runtime, repeat, UsageError } from "@skillbus/runtime";
import type { Desk } from "./desk.ts";

/** Also how long a pull that a server has forgotten goes unnoticed. */
const PULL_MS = 3000;

export async function openConsumer({ bus }: Runtime, domain: string) {
  return jetstream(bus.nats)
    .consumers.get(streams.intents, domain)
    .catch((error: Error) => {
      throw new UsageError(
        `NATS has no queue for the domain ${domain} that this user may read (${error.message}). Run \`skillbus setup\` with this domain.`,
      );
    });
}

/** Asks only for as many messages as the desk has room for, since an intent's ack wait runs while it sits here. */
export async function pull(
  { log, bus }: Runtime,
  consumer: Awaited<ReturnType<typeof openConsumer>>,
  desk: Desk,
  signal: AbortSignal,
): Promise<void> {
  let messages: ConsumerMessages | undefined;
  let wake = () => {};
  desk.onRelease = () => wake();
  signal.addEventListener("abort", () => {
    wake();
    // What the server has already sent is still read, so that it need not wait out its ack wait.
    void bus.nats
      .flush()
      .finally(() => messages?.stop())
      .catch(() => {});
    if (!bus.isConnected()) messages?.stop();
  });

  await repeat({ what: "pulling intents", everyMs: 250, signal, log }, async () => {
    while (!signal.aborted) {
      if (desk.room <= 0) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      messages = await consumer.fetch({ max_messages: desk.room, expires: PULL_MS });
      for await (const message of messages) desk.take(message);
    }
  });
}
