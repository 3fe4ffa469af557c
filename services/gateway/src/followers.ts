import type { Reply } from "@skillbus/protocol";
import { type Runtime, repeat } from "@skillbus/runtime";
import { type Conversation, latestSequences, readPage } from "./history.ts";
import { Problem } from "./problem.ts";
import type { ReplyFeed } from "./reply-feed.ts";

/** How long a reply that the bus lost can stay unnoticed. */
const CATCH_UP_MS = 2000;
const IDLE_MS = 10_000;
const PAGE_LENGTH = 100;

export interface Followers {
  /** Throws when no more streams can be served. */
  admit(): void;
  /** Every reply after `after`, in order and without gaps. An empty batch is a sign of life. */
  follow(where: Conversation, after: number, signal: AbortSignal): AsyncGenerator<Reply[]>;
  stop(): Promise<void>;
}

interface Follower extends Conversation {
  /** The sequence of the last reply given out. */
  position: number;
  /** The highest sequence known to exist. */
  latest: number;
  idleSince: number;
  wake(): void;
}

/**
 * Postgres is the buffer: a follower holds one page or one live reply, however slowly its caller reads. The bus only
 * says when to look, and one query for all followers finds what the bus lost.
 */
export function openFollowers({ database: { sql }, log }: Runtime, feed: ReplyFeed, maxStreams: number): Followers {
  const followers = new Set<Follower>();
  const stopping = new AbortController();

  const catchingUp = repeat(
    { what: "looking for missed replies", everyMs: CATCH_UP_MS, signal: stopping.signal, log },
    async () => {
      const all = [...followers];
      if (all.length === 0) return;
      const sequences = await latestSequences(sql, all);
      for (const [index, follower] of all.entries()) {
        follower.latest = Math.max(follower.latest, sequences[index] ?? 0);
        if (follower.latest > follower.position || performance.now() - follower.idleSince > IDLE_MS) follower.wake();
      }
    },
  );

  async function readOn(follower: Follower): Promise<Reply[]> {
    const { app, conversation, position: after } = follower;
    const { replies, latest, hasMore } = await readPage(sql, { app, conversation }, { after, limit: PAGE_LENGTH });
    follower.latest = Math.max(follower.latest, latest);
    // Going straight to `latest` steps over replies that retention has removed.
    follower.position = Math.max(after, hasMore ? (replies.at(-1)?.sequence ?? after) : latest);
    return replies;
  }

  async function* follow(where: Conversation, after: number, signal: AbortSignal): AsyncGenerator<Reply[]> {
    const follower: Follower = { ...where, position: after, latest: 0, idleSince: 0, wake() {} };
    let live: Reply | undefined;
    const unlisten = feed.listen(where.app, where.conversation, (reply) => {
      if (reply.sequence === undefined || reply.sequence <= follower.latest) return;
      live = reply;
      follower.latest = reply.sequence;
      follower.wake();
    });
    signal.addEventListener("abort", () => follower.wake(), { once: true });
    const ended = () => signal.aborted || stopping.signal.aborted;
    followers.add(follower);
    try {
      yield await readOn(follower);
      while (!ended()) {
        if (live?.sequence === follower.position + 1) {
          follower.position++;
          yield [live];
        } else if (follower.latest > follower.position) {
          yield await readOn(follower);
        } else {
          follower.idleSince = performance.now();
          await new Promise<void>((resolve) => {
            follower.wake = resolve;
          });
          if (follower.latest <= follower.position) yield [];
        }
      }
    } finally {
      followers.delete(follower);
      unlisten();
    }
  }

  return {
    admit() {
      if (followers.size < maxStreams && !stopping.signal.aborted) return;
      throw new Problem(503, "unavailable", "This gateway takes no more streams.", { retryAfterSeconds: 1 });
    },
    follow,
    async stop() {
      stopping.abort();
      for (const follower of followers) follower.wake();
      await catchingUp;
    },
  };
}
