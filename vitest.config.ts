import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services,test}/**/*.test.ts"],
    globalSetup: ["test/support/folders.ts"],
    // Most of these tests wait on servers, so they can use every core where vitest would leave one idle.
    maxWorkers: "100%",
    // These limits only end a test that hangs. A busy machine must not reach them.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
