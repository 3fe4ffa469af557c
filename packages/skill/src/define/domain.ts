import type { Post, PostsAnswer } from "@skillbus/protocol";
import type { Environment, Log } from "@skillbus/runtime";
import type { Words } from "../text/format.ts";
import type { DatabaseAccess } from "./database.ts";
import type { Skill } from "./skill.ts";
import type { Tool } from "./tool.ts";

export interface JobContext {
  /** Without a `user`, row security shows only what the domain's own policies and functions allow. */
  transaction<T>(work: (access: DatabaseAccess) => T | Promise<T>, options?: { user?: string }): Promise<T>;
  /** Sends again until a router has stored the posts. Never call it inside a transaction. */
  post(posts: Post[]): Promise<PostsAnswer>;
  signal: AbortSignal;
  log: Log;
  env: Environment;
}

/** Runs in each copy of the worker until the signal aborts, and is started again if it throws. */
export type Job = (context: JobContext) => Promise<void>;

/** Skills that share a worker, a database role and a NATS user. */
export interface Domain {
  kind: "domain";
  name: string;
  /** Skills, and the addresses of skill files. */
  skills: (Skill | URL)[];
  tools?: Tool[] | ((env: Environment) => Tool[]);
  /** A drizzle migrations folder. The domain's role may use all that it creates in the schema of the domain's name. */
  migrations?: URL;
  /** What other domains' roles may do, such as `{ queries: ["select on orders.summary"] }`. */
  grants?: Record<string, string[]>;
  words?: Words;
  /** Regression conversations: files, or folders of `*.test.yaml`. */
  tests?: URL | URL[];
  job?: Job;
  /** Called as the domain loads. Throw a `UsageError` to stop a worker whose settings are wrong. */
  checkSettings?(env: Environment): unknown;
  /** Answers in place of every outside tool, as in `skillbus test`. `own` is the tool's code, where it is a function. */
  standIn?(tool: string, traceId: string, own?: () => unknown): unknown;
}

export function defineDomain(domain: Omit<Domain, "kind" | "skills"> & Partial<Pick<Domain, "skills">>): Domain {
  return { kind: "domain", skills: [], ...domain };
}
