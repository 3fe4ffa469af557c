import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function makeFolder(parent: string) {
  const folder = mkdtempSync(join(parent, "skillbus-"));
  // Under root, Postgres runs as another user, who must be able to pass through.
  chmodSync(folder, 0o711);
  return folder;
}

/** Also vitest's global setup, because its workers end without an exit event. */
export function setup() {
  const root = makeFolder(tmpdir());
  process.env.SKILLBUS_TEST_FOLDER = root;
  process.once("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
}

/** An empty folder that is removed when the run ends. */
export function scratchFolder() {
  if (!process.env.SKILLBUS_TEST_FOLDER) setup();
  return makeFolder(process.env.SKILLBUS_TEST_FOLDER as string);
}
