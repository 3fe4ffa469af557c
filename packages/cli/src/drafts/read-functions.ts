import { UsageError } from "@skillbus/runtime";
import { parse } from "yaml";
import { readText } from "../files.ts";
import { ForeignTool, type Source } from "./foreign-tool.ts";

/** Functions have no address, so each draft posts its arguments to `${variable}/<function>`. */
export async function readFunctions(file: string, variable: string, headers: object | undefined): Promise<Source> {
  const items = readItems(await readText(file), file);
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
    settingsFor: ({ name }) => ({
      http: { method: "POST", url: `\${${variable}}/${encodeURIComponent(name)}`, headers },
    }),
  };
}

/** The file holds a list, a request body with a list in it, a single function, or one function a line. */
function readItems(text: string, file: string): unknown[] {
  const documents = /\.(jsonl|ndjson)$/i.test(file)
    ? text.split("\n").map((line, index) => parseAt(`${file}: line ${index + 1}`, line, JSON.parse))
    : // YAML's parser reads JSON too, and names the line of a mistake.
      [parseAt(file, text, parse)];
  return documents.flatMap((document) => Object(document).tools ?? Object(document).functions ?? document ?? []);
}

function parseAt(place: string, text: string, parser: (text: string) => unknown): unknown {
  try {
    return text.trim() ? parser(text) : undefined;
  } catch (error) {
    throw new UsageError(`${place}: ${(error as Error).message}`);
  }
}
