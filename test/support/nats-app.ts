import { jetstream } from "@nats-io/jetstream";
import { connectBus } from "@skillbus/runtime";
import { until } from "./eventually.ts";

/** An app with nothing but a NATS client. */
export async function connectApp(natsUrl, app = "dev") {
  const bus = await connectBus({ NATS_URL: natsUrl }, "test");
  const heard = [];
  bus.nats.subscribe(`skillbus.chat.out.${app}.*`, {
    callback: (error, message) => error || heard.push(message.json()),
  });
  await bus.nats.flush();
  return {
    publish: (conversation, event, options) =>
      jetstream(bus.nats).publish(
        `skillbus.chat.in.${app}.${conversation}`,
        typeof event === "string" ? event : JSON.stringify(event),
        options,
      ),
    /** Waits until the conversation has had `count` replies, and returns all so far. */
    replies: (conversation, count) =>
      until(() => {
        const replies = heard.filter((reply) => reply.conversation === conversation);
        return replies.length >= count && replies;
      }),
    close: () => bus.close(),
  };
}
