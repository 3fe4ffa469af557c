import type { ChatEventInput, Reply } from "@skillbus/protocol";
import type { Line, Script } from "./script.ts";
import { orderIds } from "./store.ts";

/** Wednesday, 10:00 in Shanghai. */
const CLOCK = { sentAt: "2031-03-05T02:00:00Z", timezone: "Asia/Shanghai" };
const READS = /^(get|list|check|search)_/;
const IRREVERSIBLE = /^(cancel_order|refund_order|create_order|close_order|clean_logs)$/;

export type Send = (conversation: string, event: Omit<ChatEventInput, "id">) => Promise<Reply>;

export interface Verdict {
  /** The first line that went wrong, with its reply. */
  failure?: string;
  wrongWrite?: boolean;
  /** Lines whose reversible write was confirmed first. */
  needless: string[];
}

function senderOf({ as }: Line, customer: number, ids: Record<string, string>): Omit<ChatEventInput, "id"> {
  const user = { id: `user-${customer}`, verified: true };
  if (as === "guest") return {};
  if (as === "admin") return { user: { ...user, scopes: ["admin"] } };
  if (as === "unverified") return { user: { id: user.id } };
  if (as === "stranger") return { user: { id: "stranger", verified: true } };
  return as ? { user, context: { order_id: ids[as] } } : { user };
}

/** Plays one conversation as its own customer, who says yes whenever asked to confirm what the line expects. */
export async function play(script: Script, customer: number, send: Send): Promise<Verdict> {
  const ids = orderIds(customer);
  const withIds = (text: string) => text.replace(/\{([a-z]+)\}/g, (_, name) => ids[name] ?? name);
  const needless: string[] = [];
  const conversation = `script-${customer}`;
  for (const params of script.tasks) {
    await send(conversation, { ...CLOCK, user: { id: `user-${customer}` }, invoke: { skill: "create_task", params } });
  }

  let wasConfirming = false;
  for (const line of script.lines) {
    const say = (text: string) => send(conversation, { ...CLOCK, ...senderOf(line, customer, ids), text });
    const having = (reply: Reply, status: string) => reply.actions.filter((action) => action.status === status);
    let reply = await say(withIds(line.text));
    const done = having(reply, "done");
    const unconfirmed = !wasConfirming && done.some(({ skill }) => IRREVERSIBLE.test(skill));
    const waiting = having(reply, "waiting").map(({ skill }) => skill);
    if (reply.status === "confirm" && waiting.every((skill) => line.skills.includes(skill))) {
      if (!waiting.some((skill) => IRREVERSIBLE.test(skill))) needless.push(line.text);
      reply = await say(/\p{Script=Han}/u.test(line.text) ? "确认" : "yes");
      done.push(...having(reply, "done"));
    }
    if (line.as !== "stranger") wasConfirming = reply.status === "confirm";

    const skills = done.map(({ skill }) => skill);
    const writes = skills.filter((skill) => !READS.test(skill));
    const shown = `${JSON.stringify(done.at(-1)?.result)} ${reply.text}`;
    const matches = line.patterns.every((pattern) => new RegExp(withIds(pattern), "i").test(shown));
    const wrongWrite =
      unconfirmed || writes.some((skill) => !line.skills.includes(skill)) || (writes.length > 0 && !matches);
    const ranRightly = line.skills.length === 0 || skills.join() === line.skills.join();
    if (wrongWrite || !ranRightly || !matches || !line.statuses.includes(reply.status)) {
      const actions = reply.actions.map(({ skill, params }) => `${skill} ${JSON.stringify(params)}`);
      return {
        failure: `> ${line.text}\n< ${reply.status} [${actions}] ${reply.text.slice(0, 110)}`,
        wrongWrite,
        needless,
      };
    }
  }
  return { needless };
}
