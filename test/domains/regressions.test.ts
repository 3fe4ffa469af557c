import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.ts";

const folders = ["tasks", "orders", "queries", "ops"].map((domain) =>
  fileURLToPath(new URL(`../../services/${domain}/skills`, import.meta.url)),
);

it("passes the regression conversations of every built-in skill", { timeout: 180_000 }, async () => {
  const { code, stdout, stderr } = await runCli(["test", ...folders]);
  expect(stdout.split("\n").filter((line) => /FAIL|expected/.test(line))).toEqual([]);
  expect(stdout, stderr).toMatch(/^([1-9]\d+) of \1 tests passed/m);
  expect(code).toBe(0);
});
