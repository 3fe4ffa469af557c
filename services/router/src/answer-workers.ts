import type { Msg } from "@nats-io/transport-node";
import { busUsers, inboxPrefix, subjects } from "@skillbus/protocol";
import { readMessage } from "@skillbus/runtime";
import type { z } from "zod";
import type { Router } from "./router.ts";

/** Requests beyond this go unanswered, and workers send them again. */
const AT_ONCE = 64;

/** Answers workers' requests on one kind of subject until the router stops. */
export async function answerWorkers<Schema extends z.ZodType>(
  { bus, log, stopping }: Router,
  kind: "advert" | "post",
  schema: Schema,
  answer: (domain: string, request: z.infer<Schema>) => Promise<unknown>,
): Promise<void> {
  async function handle(message: Msg): Promise<void> {
    const domain = message.subject.split(".")[2] ?? "";
    const request = readMessage(schema, message);
    if (request === undefined) return log.warn({ domain }, `dropped a malformed ${kind}`);
    // NATS does not check a reply subject against the sender's rights, and the router's are wider than a worker's.
    if (!message.reply?.startsWith(`${inboxPrefix(busUsers.worker(domain))}.`)) {
      return log.warn({ domain }, `dropped a ${kind} that did not come from the NATS user ${busUsers.worker(domain)}`);
    }
    message.respond(JSON.stringify(await answer(domain, request)));
  }

  const running = new Set<Promise<void>>();
  const subscription = bus.nats.subscribe(subjects[kind]("*"), { queue: "routers" });
  stopping.addEventListener("abort", () => subscription.unsubscribe());
  for await (const message of subscription) {
    if (running.size >= AT_ONCE) continue;
    const work = handle(message)
      .catch((err) => log.warn({ err }, `could not take a worker's ${kind}`))
      .finally(() => running.delete(work));
    running.add(work);
  }
  await Promise.all(running);
}
