import { UsageError } from "@skillbus/runtime";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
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
  const parts = /\.(jsonl|ndjson)$/i.test(file) ? text.split("\n") : [text];
  return parts.flatMap((part, index) => {
    const errors: ParseError[] = [];
    const document = parse(part, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      const line = index + part.slice(0, errors[0].offset).split("\n").length;
      throw new UsageError(`${file}: line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)}).`);
    }
    return Object(document).tools ?? Object(document).functions ?? document ?? [];
  });
}
