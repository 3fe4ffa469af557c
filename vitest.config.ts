import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services,test}/**/*.test.ts"],
    globalSetup: ["test/support/folders.ts"],
    // Most of these tests wait on servers, so they can use every core where vitest would leave one idle.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
