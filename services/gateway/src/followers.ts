import { ReplyCursor } from "@skillbus/client/reply-cursor";
import type { ReplyFeed } from "@skillbus/client/reply-feed";
import type { Reply } from "@skillbus/protocol";
import { type Runtime, repeat } from "@skillbus/runtime";
import { type Conversation, latestSequences, readPage } from "./history.ts";
import { Problem } from "./problem.ts";

/** How long a reply that the bus lost can stay unnoticed, and how often an idle stream shows that it is alive. */
const CATCH_UP_MS = 3000;
const PAGE_LENGTH = 100;

export interface Followers {
  /** Throws when no more streams can be served. */
  admit(): void;
  /** Every reply after `after`, in order and without gaps, until `ending` aborts. An empty batch is a sign of life. */
  follow(where: Conversation, after: number, ending: AbortController): AsyncGenerator<Reply[]>;
  stop(): Promise<void>;
}

/** The open streams of replies. One query for all of them finds what the bus lost. */
export function openFollowers({ database: { sql }, log }: Runtime, feed: ReplyFeed, maxStreams: number): Followers {
  const followers = new Map<ReplyCursor, { where: Conversation; ending: AbortController }>();
  const stopping = new AbortController();

  const catchingUp = repeat(
    { what: "looking for missed replies", everyMs: CATCH_UP_MS, signal: stopping.signal, log },
    async () => {
      const all = [...followers];
      if (all.length === 0) return;
      const conversations = all.map(([, { where }]) => where);
      const sequences = await latestSequences(sql, conversations);
      for (const [index, [cursor]] of all.entries()) cursor.learn(sequences[index] ?? 0);
    },
  );

  return {
    admit() {
      if (followers.size < maxStreams && !stopping.signal.aborted) return;
      throw new Problem(503, "unavailable", "This gateway takes no more streams.", { retryAfterSeconds: 1 });
    },
    async *follow(where, after, ending) {
      const cursor = new ReplyCursor(after, (position) =>
        readPage(sql, where, { after: position, limit: PAGE_LENGTH }),
      );
      const unlisten = feed.listen(where.app, where.conversation, (reply) => cursor.hear(reply));
      followers.set(cursor, { where, ending });
      try {
        yield* cursor.batches(ending.signal);
      } finally {
        followers.delete(cursor);
        unlisten();
      }
    },
    async stop() {
      stopping.abort();
      for (const { ending } of followers.values()) ending.abort();
      await catchingUp;
    },
  };
}
