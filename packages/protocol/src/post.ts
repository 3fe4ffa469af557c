import { z } from "zod";
import { Params } from "./names.ts";

/** Something a worker says or starts later, under a grant that an earlier intent gave it. */
export const Post = z.object({
  /** Unique within the domain. A repeat does nothing. */
  key: z.string().min(1).max(200),
  grant: z.string(),
  /** With the `notice` grant: what to tell the user. */
  text: z.string().optional(),
  /** With a skill's grant: the parameters to run it with. Its reply reaches the user as a notice. */
  params: Params.optional(),
  timezone: z.string().optional(),
  /** The trace that scheduled this, to which the new trace links. */
  traceparent: z.string().optional(),
});
export type Post = z.infer<typeof Post>;

export const Posts = z.array(Post).max(500);

/** Sent once every post is in Postgres or refused for good. With no answer, the worker sends them again. */
export const PostsAnswer = z.object({ refused: z.array(z.object({ key: z.string(), reason: z.string() })) });
export type PostsAnswer = z.infer<typeof PostsAnswer>;
