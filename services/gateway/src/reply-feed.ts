import { headerNames, Reply, subjects } from "@skillbus/protocol";
import { type Bus, readMessage } from "@skillbus/runtime";

/** `digest` names the event that the reply answers directly, and is empty for any other reply. */
type Listener = (reply: Reply, digest: string) => void;

export interface ReplyFeed {
  /** Hears a conversation's replies as they pass on the bus, which may lose some. Returns the way to stop. */
  listen(app: string, conversation: string, listener: Listener): () => void;
  close(): void;
}

/** One subscription serves every request, and only replies that somebody waits for are parsed. */
export async function openReplyFeed({ nats }: Bus): Promise<ReplyFeed> {
  const listeners = new Map<string, Set<Listener>>();
  const subscription = nats.subscribe(subjects.chatOut("*", "*"), {
    callback(error, message) {
      const waiting = error ? undefined : listeners.get(message.subject);
      const reply = waiting && readMessage(Reply, message);
      if (!reply) return;
      const digest = message.headers?.get(headerNames.digest) ?? "";
      for (const listener of waiting) listener(reply, digest);
    },
  });
  await nats.flush();

  return {
    listen(app, conversation, listener) {
      const subject = subjects.chatOut(app, conversation);
      const waiting = listeners.get(subject) ?? new Set();
      listeners.set(subject, waiting.add(listener));
      return () => {
        if (waiting.delete(listener) && waiting.size === 0) listeners.delete(subject);
      };
    },
    close: () => subscription.unsubscribe(),
  };
}
