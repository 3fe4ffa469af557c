import type { NatsConnection } from "@nats-io/transport-node";
import { headerNames, Reply, subjects } from "@skillbus/protocol";
import { z } from "zod";
import { readJson } from "./read-json.ts";

/** `digest` names the event that the reply answers directly, and is empty for any other reply. */
type Listener = (reply: Reply, digest: string) => void;

export interface ReplyFeed {
  /** Hears a conversation's replies as they pass on the bus, which may lose some. Returns the way to stop. */
  listen(app: string, conversation: string, listener: Listener): () => void;
  close(): void;
}

/** One subscription serves every request, and only replies that somebody waits for are parsed. `apps` may be `*`. */
export async function openReplyFeed(nats: NatsConnection, apps: string): Promise<ReplyFeed> {
  const CompiledReply = z.compile(Reply);
  const listeners = new Map<string, Set<Listener>>();
  const subscription = nats.subscribe(subjects.chatOut(apps, "*"), {
    callback(error, message) {
      const waiting = error ? undefined : listeners.get(message.subject);
      const reply = waiting && readJson(CompiledReply, message.string());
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
