import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const pages = [".", "docs", "examples"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);

export const textOf = (page) => readFileSync(join(root, page), "utf8");

/** A page's fenced blocks. `file` is set where the first line is a comment that holds only a path. */
export function blocksOf(page) {
  const text = textOf(page);
  return [...text.matchAll(/^( *)```(\w*)\n([\s\S]*?)^\1```$/gm)].map(({ 1: indent, 2: language, 3: body, index }) => {
    const code = body.replaceAll(new RegExp(`^${indent}`, "gm"), "");
    const line = text.slice(0, index).split("\n").length;
    return {
      page,
      line,
      where: `${page}:${line}`,
      language,
      code,
      file: code.match(/^(?:\/\/|#) (\w[\w/.-]*\.\w+)\n/)?.[1],
    };
  });
}
