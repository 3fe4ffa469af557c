import { jetstream } from "@nats-io/jetstream";
import { subjects } from "@skillbus/protocol";
import { connectBus, pause } from "@skillbus/runtime";

const COPIES = 3;
const RESEND_MS = 2000;
/** A turn with no reply by then is counted as lost. */
const PATIENCE_MS = 90_000;

/** An upstream app that delivers every event three times, and again until it is answered. It notes all it hears. */
export async function startApp({ natsUrl, url, appKey }) {
  const bus = await connectBus({ NATS_URL: natsUrl }, "chaos");
  const stream = jetstream(bus.nats, { timeout: 1000 });
  const sent = new Map();
  const hear = (reply) => {
    const turn = sent.get(reply.inReplyTo);
    turn?.heard.push(reply);
    turn?.resolve(reply);
  };
  bus.nats.subscribe(subjects.chatOut("dev", "*"), { callback: (error, message) => error || hear(message.json()) });
  await bus.nats.flush();

  const ways = {
    nats: (conversation, body) => stream.publish(subjects.chatIn("dev", conversation), body),
    async http(conversation, body) {
      const response = await fetch(`${url}/v1/conversations/${conversation}/messages`, {
        method: "POST",
        headers: { authorization: `Bearer ${appKey}`, "content-type": "application/json" },
        body,
        signal: AbortSignal.timeout(RESEND_MS),
      });
      const reply = await response.json();
      if (response.ok) hear(reply);
    },
  };

  /** Sends the events in order without waiting for replies between them, and resolves with their replies. */
  async function send(conversation, events, way = "nats") {
    const turns = events.map((event) => {
      const turn = { conversation, event, heard: [] };
      turn.reply = new Promise((resolve) => Object.assign(turn, { resolve }));
      sent.set(event.id, turn);
      return turn;
    });
    const replies = Promise.all(turns.map(({ reply }) => reply));
    const unanswered = () => turns.filter(({ heard }) => heard.length === 0);
    for (const giveUpAt = Date.now() + PATIENCE_MS; unanswered().length > 0; ) {
      if (Date.now() > giveUpAt) return [];
      try {
        // A publish that fails ends the round, or a later event could reach the broker first.
        for (const { event } of unanswered()) {
          const body = JSON.stringify(event);
          await Promise.all(Array.from({ length: COPIES }, () => ways[way](conversation, body)));
        }
        await Promise.race([replies, pause(RESEND_MS)]);
      } catch {
        await pause(200);
      }
    }
    return replies;
  }

  return { send, sent, stop: () => bus.close() };
}
