import type { Environment } from "@skillbus/runtime";

const machineSettings = /^SKILLBUS_(NATS_SERVER|CACHE)$/;
const productSettings = /^(SKILLBUS_|OTEL_|OPENAI_|DATABASE_URL$|NATS_URL$|PORT$|HOST$)/;

/** The machine's environment without the developer's own servers, models and keys, which a test must never reach. */
export function testEnvironment(more: Environment = {}): Environment {
  const kept = Object.entries(process.env).filter(
    ([name]) => machineSettings.test(name) || !productSettings.test(name),
  );
  return { ...Object.fromEntries(kept), SKILLBUS_LOG_LEVEL: "warn", SKILLBUS_EMBEDDING_MODEL: "off", ...more };
}

/** What `dev` runs on in this run of the tests. */
export const testDatabase = { SKILLBUS_DATABASE: process.env.SKILLBUS_TEST_DATABASE || "postgres" };
