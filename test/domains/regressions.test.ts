import { resolve } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.ts";

// The program knows its built-in skills by their folders, and the built one has its own copies.
const program = process.env.SKILLBUS_TEST_PROGRAM;
const root = program ? resolve(program, "../../../..") : resolve(import.meta.dirname, "../..");
const folders = ["tasks", "orders", "queries", "ops"].map((domain) => resolve(root, "services", domain, "skills"));

it("passes the regression conversations of every built-in skill", { timeout: 180_000 }, async () => {
  const { code, stdout, stderr } = await runCli(["test", ...folders]);
  expect(stdout.split("\n").filter((line) => /FAIL|expected/.test(line))).toEqual([]);
  expect(stdout, stderr).toMatch(/^([1-9]\d+) of \1 tests passed/m);
  expect(code).toBe(0);
});
