import { openEmbedder } from "@skillbus/embedding";
import type { SkillCard } from "@skillbus/protocol";
import { createRouter, openModel, type Routed } from "@skillbus/routing";
import { createLog, readSettings, setting } from "@skillbus/runtime";
import type { Message } from "./lines.ts";

export type RouterFor = (cards: SkillCard[]) => Promise<(message: Message) => Promise<Routed>>;

/** Lends routers that use the embedder, language model and time zone that the environment names. */
export async function withRouters<T>(work: (routerFor: RouterFor) => Promise<T>): Promise<T> {
  const { env } = process;
  const { SKILLBUS_TIMEZONE } = readSettings(env, { SKILLBUS_TIMEZONE: setting.timezone });
  const model = await openModel(env);
  const embedder = await openEmbedder(env, createLog("route", env));
  try {
    return await work(async (cards) => {
      const route = await createRouter(cards, { embedder, model });
      return ({ text, sentAt, timezone }) =>
        route({ text, sentAt: sentAt ?? new Date().toISOString(), timezone: timezone ?? SKILLBUS_TIMEZONE });
    });
  } finally {
    await embedder?.close();
  }
}
