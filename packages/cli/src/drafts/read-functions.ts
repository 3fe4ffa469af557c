import { readFile } from "node:fs/promises";
import { UsageError } from "@skillbus/runtime";
import { parse } from "yaml";
import { ForeignTool, type Source } from "./foreign-tool.ts";

/** Functions have no address, so each draft posts its arguments to `${variable}/<function>`. */
export async function readFunctions(file: string, variable: string, headers: object | undefined): Promise<Source> {
  const items = await readItems(file).catch((error: Error) => {
    throw new UsageError(`${file}: ${error.message}`);
  });
  const tools = items.flatMap((item, index) => {
    const { type = "function", name, parameters, function: inner } = Object(item);
    // The provider's own tools, such as web search, stand in the same list with nothing to call.
    if (type !== "function" && !inner && !name && !parameters) return [];
    const { data, error } = ForeignTool.safeParse(inner ?? item);
    if (data) return [data];
    const [issue] = error.issues;
    throw new UsageError(`${file}: function ${index + 1}: ${[...(issue?.path ?? []), issue?.message].join(": ")}`);
  });
  return {
    tools,
    variables: [variable],
    reach: ({ name }) => ({ http: { method: "POST", url: `\${${variable}}/${encodeURIComponent(name)}`, headers } }),
  };
}

/** A list, a request body that holds one, a single function, or one function a line. */
async function readItems(file: string): Promise<unknown[]> {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)).replace(/\r\n?/g, "\n");
  // YAML's parser reads JSON too, and names the line of a mistake.
  const documents: unknown[] = /\.(jsonl|ndjson)$/i.test(file) ? text.split("\n").map(parseLine) : [parse(text)];
  return documents.flatMap((document) => Object(document).tools ?? Object(document).functions ?? document ?? []);
}

function parseLine(line: string, index: number): unknown {
  try {
    return line.trim() ? JSON.parse(line) : undefined;
  } catch (error) {
    throw new Error(`line ${index + 1}: ${(error as Error).message}`);
  }
}
