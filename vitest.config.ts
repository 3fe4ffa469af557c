import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services,test}/**/*.test.ts"],
    globalSetup: ["test/support/folders.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
