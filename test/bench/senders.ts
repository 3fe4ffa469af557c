// Load comes from the leanest clients there are, since they share two cores with what they measure.
import { subjects } from "@skillbus/protocol";
import { connectBus } from "@skillbus/runtime";
import { Pool } from "undici";

export function httpSender(url, requestFor) {
  const pool = new Pool(url, { connections: 512 });
  return {
    send: (conversation, event) =>
      new Promise((resolve, reject) => {
        const { path, headers } = requestFor(conversation, event);
        const chunks = [];
        pool.dispatch(
          {
            method: "POST",
            path,
            headers: { "content-type": "application/json", ...headers },
            body: JSON.stringify(event),
          },
          {
            onConnect() {},
            onHeaders: () => true,
            onData: (chunk) => chunks.push(chunk) > 0,
            onComplete: () => resolve(JSON.parse(Buffer.concat(chunks).toString())),
            onError: reject,
          },
        );
      }),
    close: () => pool.close(),
  };
}

export const gatewaySender = ({ url, appKey }) =>
  httpSender(url, (conversation) => ({
    path: `/v1/conversations/${conversation}/messages`,
    headers: { authorization: `Bearer ${appKey}` },
  }));

export async function natsSender({ natsUrl }) {
  const { nats, close } = await connectBus({ NATS_URL: natsUrl }, "bench");
  const waiting = new Map();
  nats.subscribe(subjects.chatOut("dev", "*"), {
    callback(_, message) {
      const reply = message.json();
      waiting.get(reply.inReplyTo)?.(reply);
      waiting.delete(reply.inReplyTo);
    },
  });
  await nats.flush();
  return {
    send: (conversation, event) =>
      new Promise((resolve) => {
        waiting.set(event.id, resolve);
        nats.publish(subjects.chatIn("dev", conversation), JSON.stringify(event));
      }),
    close,
  };
}
