import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const namesIn = (file) => readFileSync(file, "utf8").match(/\bSKILLBUS_[A-Z_]*[A-Z]\b/g) ?? [];

function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (["node_modules", "testing"].includes(entry.name)) return [];
    if (entry.isDirectory()) return sourceFiles(join(folder, entry.name));
    return /(?<!\.test)\.ts$/.test(entry.name) ? [join(folder, entry.name)] : [];
  });
}

it("documents every setting, and none that the code does not have", () => {
  const used = new Set(["packages", "services"].flatMap((top) => sourceFiles(join(root, top))).flatMap(namesIn));
  for (const stream of ["SKILLBUS_CHAT", "SKILLBUS_INTENTS"]) used.delete(stream);
  expect(new Set(namesIn(join(root, "docs", "configuration.md")))).toEqual(used);
});
