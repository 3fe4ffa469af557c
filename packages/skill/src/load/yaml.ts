import { readFile, stat } from "node:fs/promises";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { Mistake, type Origin, type Path, type Problem } from "./problem.ts";

const MAX_FILE_BYTES = 256 * 1024;
const MAX_ALIASES = 100;
const TOO_LARGE = `The file is larger than ${MAX_FILE_BYTES / 1024} KiB. Split it, or move data into a tool.`;
const NOT_UTF8 = "The file is not UTF-8. Save it again with that encoding.";

/** What came of reading a file: its content, unless a problem is an error. */
export interface Reading<Content> {
  content?: Content;
  problems: Problem[];
}

export async function readSource(file: string): Promise<string> {
  if ((await stat(file)).size > MAX_FILE_BYTES) throw new Mistake([], TOO_LARGE);
  const bytes = await readFile(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Mistake([], NOT_UTF8);
  }
}

/** Parses YAML. The `origin` that comes with the data finds the line of any key. */
export function parseYaml(text: string, file: string): Reading<{ data: unknown; origin: Origin }> {
  const failed = (message: string, line?: number) => ({
    problems: [{ severity: "error" as const, file, line, message }],
  });
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return failed(TOO_LARGE);
  if (text.includes("\0")) return failed(NOT_UTF8);

  const lineCounter = new LineCounter();
  const source = text.replace(/\r\n?/g, "\n");
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    if (error.code === "MULTIPLE_DOCS")
      return failed("A second document starts here. Give it a file of its own.", line);
    // These look right on screen, so the parser's own complaint would not help.
    const lookAlike = /^ *(?:- )?\w*:?[\u00a0\u3000：]/m.exec(source);
    if (lookAlike)
      return failed(
        "A no-break space or a full-width space or colon stands by a key. Type a plain one.",
        lineCounter.linePos(lookAlike.index).line,
      );
    return failed(`This is not valid YAML: ${error.message}. Check the indentation and quotes.`, line);
  }

  /** The line of the deepest key on the path that exists. */
  function lineOf(path: Path): number {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
        : undefined;
      const marker = pair?.key ?? (isSeq(node) ? node.items[Number(key)] : undefined);
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : marker;
    }
    return lineCounter.linePos(offset).line;
  }

  try {
    // An alias may point at a node that holds it, and a round trip through JSON is what finds that.
    const data = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIASES })));
    return { content: { data, origin: { file, lineOf } }, problems: [] };
  } catch {
    return failed(`An alias is undefined, circular or repeated more than ${MAX_ALIASES} times. Write the values out.`);
  }
}
