import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

// These tests need the build, and curl, nats, schemathesis and a python3 with nats-py on PATH.
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: { ...base.test, include: ["test/**/*.tools.ts"], testTimeout: 240_000 },
});
