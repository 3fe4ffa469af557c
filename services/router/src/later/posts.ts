import { type Post, Posts, type PostsAnswer, toJson } from "@skillbus/protocol";
import { Trace } from "@skillbus/runtime";
import { addFollowups, type Followup, type LaterReply, publishReply, storeLaterReplies } from "@skillbus/store";
import { v7 as uuid } from "uuid";
import { answerWorkers } from "../answer-workers.ts";
import type { Router } from "../router.ts";
import { type Grant, NOTICE, readGrant } from "./grants.ts";

/** A scheduled action that could not begin within this long is reported as failed rather than run late. */
const START_WITHIN_MS = 3_600_000;

type Taken = { notice: LaterReply } | { followup: Followup };

/** Takes the notices and scheduled actions that workers send under their grants. */
export function servePosts(router: Router): Promise<void> {
  return answerWorkers(router, "post", Posts, async (domain, posts): Promise<PostsAnswer> => {
    const { database, bus } = router;
    const grants = posts.map((post) => readGrant(router.settings.signingKey, post.grant));
    const revocations = await database.sql<{ userId: string; skill: string; at: number }[]>`
      select user_id as "userId", skill, (extract(epoch from revoked_at) * 1000)::float8 as at from skillbus.revocations
      where user_id = any(${grants.map((grant) => grant?.user?.id ?? "")})`;
    const isRevoked = ({ user, skill, issuedAt }: Grant) =>
      revocations.some((row) => row.userId === user?.id && [skill, "*"].includes(row.skill) && row.at >= issuedAt);

    const refused: PostsAnswer["refused"] = [];
    const taken = new Map<string, Taken>();
    for (const [index, post] of posts.entries()) {
      const grant = grants[index];
      const result = grant?.domain !== domain ? "bad_grant" : isRevoked(grant) ? "revoked" : take(router, post, grant);
      if (typeof result === "string") refused.push({ key: post.key, reason: result });
      else taken.set(`${domain}:${post.key}`, result);
    }

    const notices = await database.sql.begin(async (tx) => {
      const keys = await tx<{ key: string }[]>`
        insert into skillbus.posts (key) select json_array_elements_text(${toJson([...taken.keys()].sort())})
        on conflict do nothing returning key`;
      const fresh = keys.flatMap(({ key }) => taken.get(key) ?? []);
      await addFollowups(
        tx,
        fresh.flatMap((item) => ("followup" in item ? { ...item.followup, dueInMs: 0 } : [])),
      );
      return storeLaterReplies(
        tx,
        fresh.flatMap((item) => ("notice" in item ? item.notice : [])),
      );
    });
    for (const notice of notices) publishReply(bus, notice);
    return { refused };
  });
}

/** Checks the grant against today's rights and catalog. A string is the reason for refusing. */
function take({ catalog, settings, tracer }: Router, post: Post, grant: Grant): Taken | string {
  const { app, conversation, user, locale, skill } = grant;
  if (!catalog.current.vouches(app, user)) return "revoked";
  const audience = { app, conversation, userId: user?.id ?? "" };
  const attributes = { "skillbus.app": app, "skillbus.conversation": conversation };
  const trace = new Trace(tracer, `scheduled ${skill}`, undefined, { link: post.traceparent, attributes });
  trace.end();

  if (skill === NOTICE) {
    if (!post.text) return "no_text";
    const reply = { id: uuid(), conversation, inReplyTo: null, text: post.text, actions: [], traceId: trace.id };
    return { notice: { ...audience, reply: { ...reply, status: "notice" } } };
  }

  const offer = catalog.current.offer(skill, user?.id);
  if (!offer || offer.standing === "shadow") return "no_such_skill";
  const intent = {
    key: uuid(),
    skill,
    version: offer.card.version,
    params: post.params ?? {},
    user,
    locale,
    timezone: post.timezone ?? settings.timezone,
    sentAt: new Date().toISOString(),
    startBy: Date.now() + START_WITHIN_MS,
  };
  return {
    followup: { ...audience, inReplyTo: null, domain: offer.card.domain, intent, traceparent: trace.traceparent },
  };
}
