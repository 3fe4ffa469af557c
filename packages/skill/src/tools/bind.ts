import type { Environment } from "@skillbus/runtime";
import type { Context } from "../define/context.ts";
import type { Tool } from "../define/tool.ts";
import { Mistake, type Path, parseDefinition } from "../load/problem.ts";
import { ToolSettings } from "../load/tool-schema.ts";
import { Failure } from "./failure.ts";
import { httpTool } from "./http.ts";
import type { McpServers } from "./mcp.ts";
import { MissingSecret } from "./secrets.ts";

/** A tool with its settings checked and its secrets filled in. */
export interface BoundTool {
  name: string;
  database: boolean;
  writes: boolean;
  idempotent: boolean;
  /** An HTTP or MCP call, as opposed to a function. */
  remote: boolean;
  timeoutMs: number;
  call(args: unknown, context: Context): unknown;
}

/** What the process that loads a skill gives its tools. */
export interface Host {
  env: Environment;
  /** Absent when skills are only checked, or their tools are stubbed. No secret need then be set. */
  mcp?: McpServers | undefined;
}

export function bindTool(tool: Tool, inReadSkill: boolean, { env, mcp: servers }: Host, at: Path): BoundTool {
  const { kind, name, database = false, input, run, ...rest } = tool;
  const { effect, idempotent, timeout, http, mcp } = parseDefinition(ToolSettings, rest, at);
  if ([run, http, mcp].filter(Boolean).length !== 1 || (database && !run)) {
    throw new Mistake(at, "must have exactly one of http, mcp and run. Only run can use the database.");
  }
  const writes = effect ? effect === "write" : !inReadSkill && http?.method !== "GET";
  let own = run;
  try {
    if (http) own = httpTool(http, env, [...at, "http"]);
    if (mcp) own = servers?.tool(name, mcp, timeout, env, [...at, "mcp"]);
  } catch (error) {
    if (servers || !(error instanceof MissingSecret)) throw error;
  }

  function call(given: unknown, context: Context): unknown {
    const parsed = input?.safeParse(given);
    if (parsed?.error) {
      throw new Failure(
        "tool_error",
        `invalid arguments: ${parsed.error.issues.map(({ path }) => path.join(".")).join(", ")}`,
      );
    }
    return own?.(parsed ? parsed.data : given, context);
  }
  return { name, database, writes, idempotent, remote: !run, timeoutMs: timeout, call };
}
