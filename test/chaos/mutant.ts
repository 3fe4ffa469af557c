import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "../support/folders.ts";

/** A copy of the built program whose workers never recognise a repeat, to show that the checker can fail. */
export function withoutIdempotency(program) {
  const root = resolve(program, "../../../../..");
  const copy = scratchFolder();
  for (const name of ["dist", "package.json"]) cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));

  const file = join(copy, "dist/packages/worker/src/runs/standing.js");
  const code = readFileSync(file, "utf8");
  const broken = code.replace(/const recordKey = .*/, "const recordKey = () => crypto.randomUUID();");
  if (broken === code) throw new Error(`${file} no longer defines recordKey.`);
  writeFileSync(file, broken);
  return program.replace(root, copy);
}
