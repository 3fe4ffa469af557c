import { Posts, PostsAnswer, subjects, toJson } from "@skillbus/protocol";
import { pause, type Runtime, readMessage, repeat } from "@skillbus/runtime";
import type { Job, JobContext } from "@skillbus/skill";
import { Access } from "./database/access.ts";
import { Transaction } from "./database/transaction.ts";

const POSTS_PER_REQUEST = 500;
const ANSWER_WITHIN_MS = 5000;

/** Runs a domain's background job until the signal aborts. */
export function runJob(
  { database, bus, log, env }: Runtime,
  domain: string,
  job: Job,
  signal: AbortSignal,
): Promise<void> {
  async function send(posts: Parameters<JobContext["post"]>[0]): Promise<PostsAnswer> {
    const body = toJson(Posts.parse(posts));
    if (posts.length > 1 && Buffer.byteLength(body) > (bus.nats.info?.max_payload ?? 0))
      return post(posts, Math.ceil(posts.length / 2));
    for (;;) {
      signal.throwIfAborted();
      const reply = await bus.nats
        .request(subjects.post(domain), body, { timeout: ANSWER_WITHIN_MS })
        .catch(() => undefined);
      const answer = reply && readMessage(PostsAnswer, reply);
      if (answer) return answer;
      await pause(250, signal);
    }
  }

  async function post(posts: Parameters<JobContext["post"]>[0], size: number): Promise<PostsAnswer> {
    const refused: PostsAnswer["refused"] = [];
    for (let start = 0; start < posts.length; start += size)
      refused.push(...(await send(posts.slice(start, start + size))).refused);
    return { refused };
  }

  const context: JobContext = {
    signal,
    log,
    env,
    post: (posts) => post(posts, POSTS_PER_REQUEST),
    async transaction(work, { user = "" } = {}) {
      const transaction = new Transaction(database, { user });
      try {
        const result = await work(new Access(transaction));
        await transaction.commit();
        return result;
      } finally {
        transaction.rollback();
      }
    },
  };
  return repeat({ what: `the job of ${domain}`, everyMs: 1000, signal, log }, () => job(context));
}
