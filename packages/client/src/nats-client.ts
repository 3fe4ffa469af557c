import type { NatsConnection } from "@nats-io/transport-node";
import { AppName, busUsers, type PageRequest, ProblemDetails, ReplyPage, subjects } from "@skillbus/protocol";
import { createClient, type Transport } from "./create-client.ts";
import { asSkillbusError, fromProblem, SkillbusError } from "./error.ts";
import { readJson } from "./read-json.ts";
import { ReplyCursor } from "./reply-cursor.ts";
import { openReplyFeed } from "./reply-feed.ts";
import type { Client, ClientOptions } from "./types.ts";

/** The bus may lose a reply. Sending the event again brings it back, and does nothing else. */
const RESEND_MS = 3000;
const CATCH_UP_MS = 5000;

export type NatsClientOptions = ClientOptions &
  (
    | /** Such as `nats://app_shop:password@host:4222`, with commas between servers. The user names the app. */
    { url: string; app?: string }
    /** A connection that you made, for TLS certificates and the like. It stays yours to close. */
    | { connection: NatsConnection; app: string }
  );

export async function natsClient(options: NatsClientOptions): Promise<Client> {
  const app = options.app ?? ("url" in options ? appOf(options.url) : undefined);
  if (!app || !AppName.safeParse(app).success) throw new TypeError("Give `app`, or a URL whose user is app_<name>.");
  const { headers } = await import("@nats-io/transport-node");
  const nats = "connection" in options ? options.connection : await connectTo(options.url);
  const feed = await openReplyFeed(nats, app);

  const readPage = async (conversation: string, page: PageRequest) => {
    const answer = await nats.request(subjects.history(app, conversation), JSON.stringify(page), { timeout: 5000 });
    const body = readJson(ReplyPage.or(ProblemDetails), answer.string());
    if (!body) throw new Error("the answer is not a page of replies");
    if ("replies" in body) return body;
    throw fromProblem(body);
  };

  const transport: Transport = {
    attemptMs: RESEND_MS,
    deliver: ({ conversation, body, digest, headers: values }, signal) =>
      new Promise((resolve, reject) => {
        const sent = headers();
        for (const [name, value] of Object.entries(values)) sent.set(name, value);
        nats.publish(subjects.chatIn(app, conversation), body, { headers: sent });
        const unlisten = feed.listen(app, conversation, (reply, answered) => {
          if (answered !== digest) return;
          unlisten();
          if (reply.error) reject(new SkillbusError(reply.error));
          else resolve(reply);
        });
        signal.addEventListener("abort", () => {
          unlisten();
          reject(signal.reason);
        });
      }),
    readPage,

    async *follow(conversation, after, signal) {
      const cursor = new ReplyCursor(after, (position) => readPage(conversation, { after: position, limit: 100 }));
      const unlisten = feed.listen(app, conversation, (reply) => cursor.hear(reply));
      const catchingUp = setInterval(() => cursor.look(), CATCH_UP_MS);
      try {
        for await (const replies of cursor.batches(signal)) yield* replies;
      } finally {
        clearInterval(catchingUp);
        unlisten();
      }
    },

    async close() {
      feed.close();
      if ("url" in options) await nats.close();
    },
  };
  return createClient(transport, options);
}

/** `new URL` would put the password in its error. */
function serversOf(list: string): URL[] {
  const urls = list.split(",");
  if (urls.every((url) => /^\s*(nats|tls):\/\//.test(url) && URL.canParse(url))) return urls.map((url) => new URL(url));
  throw new TypeError("url must look like nats://app_shop:password@host:4222");
}

function appOf(url: string): string | undefined {
  const user = serversOf(url)[0]?.username ?? "";
  const prefix = busUsers.app("");
  return user.startsWith(prefix) ? user.slice(prefix.length) : undefined;
}

async function connectTo(url: string): Promise<NatsConnection> {
  const { connect } = await import("@nats-io/transport-node");
  const servers = serversOf(url);
  const { username = "", password = "", protocol } = servers[0] ?? {};
  return connect({
    servers: servers.map(({ host }) => host),
    ...(username && { user: decodeURIComponent(username), pass: decodeURIComponent(password) }),
    ...(protocol === "tls:" && { tls: {} }),
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    pingInterval: 5000,
  }).catch((error: Error) => {
    if (error.name !== "AuthorizationError") throw asSkillbusError(error);
    throw new SkillbusError({ code: "unauthorized", message: "NATS refused this user and password." });
  });
}
