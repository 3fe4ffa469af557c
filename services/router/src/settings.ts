import { type Environment, readSettings, setting } from "@skillbus/runtime";
import { z } from "zod";

export function readRouterSettings(env: Environment) {
  const settings = readSettings(env, {
    SKILLBUS_SIGNING_KEY: setting.secret,
    SKILLBUS_TIMEZONE: setting.timezone,
    SKILLBUS_NEW_SKILLS: z.enum(["live", "shadow"]).default("live"),
    SKILLBUS_ROUTER_TURNS: setting.count(2000),
    SKILLBUS_INTENT_WAIT_MS: setting.count(60_000),
  });
  return {
    signingKey: settings.SKILLBUS_SIGNING_KEY,
    timezone: settings.SKILLBUS_TIMEZONE,
    firstStage: settings.SKILLBUS_NEW_SKILLS,
    maxTurns: settings.SKILLBUS_ROUTER_TURNS,
    intentWaitMs: settings.SKILLBUS_INTENT_WAIT_MS,
  };
}

export type RouterSettings = ReturnType<typeof readRouterSettings>;
