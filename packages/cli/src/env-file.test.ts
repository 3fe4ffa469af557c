import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/folders.ts";
import { loadEnvFile } from "./env-file.ts";

afterEach(() => {
  delete process.env.FIRST;
  delete process.env.SECOND;
});

async function load(content, options) {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, content);
  await loadEnvFile(file, options);
  return [process.env.FIRST, process.env.SECOND];
}

it.each([
  "FIRST=1\nSECOND=上海",
  "\uFEFFFIRST=1\r\n\r\nSECOND=上海\r\n",
  "FIRST=1\rSECOND=上海\r",
  "# note\nexport FIRST = '1' # why\n\tSECOND=\"上海\"  \n",
])("reads the same settings however the file was saved: %j", async (content) => {
  expect(await load(content)).toEqual(["1", "上海"]);
});

it("reads a quoted value that runs over lines", async () => {
  expect(await load('FIRST="a\nb c\nd"\nSECOND=2')).toEqual(["a\nb c\nd", "2"]);
});

it("lets the environment win, except over a file that was asked for by name", async () => {
  process.env.FIRST = "set";
  expect(await load("FIRST=file")).toEqual(["set", undefined]);
  expect(await load("FIRST=file", { override: true })).toEqual(["file", undefined]);
});

it.each([
  ["FIRST=1\nSECOND hunter2", ".env:2: expected NAME=value."],
  ["FIRST＝1", ".env:1: expected NAME=value."],
  [Buffer.from("\uFEFFFIRST=1", "utf16le"), "Save it as UTF-8."],
  [Buffer.from("FIRST=caf\xe9", "latin1"), "Save it as UTF-8."],
])("loads nothing from %j, and says why", async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
  expect(process.env.FIRST).toBeUndefined();
});

it("passes over a folder named .env", async () => {
  const folder = join(scratchFolder(), ".env");
  mkdirSync(folder);
  await expect(loadEnvFile(folder, { optional: true })).resolves.toBeUndefined();
});
