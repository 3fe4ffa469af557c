import type { z } from "zod";
import type { ToolSettings } from "../load/tool-schema.ts";
import type { Context } from "./context.ts";

/** One atomic operation: a function, an HTTP call, or a tool of an MCP server. */
export interface Tool extends z.input<typeof ToolSettings> {
  kind: "tool";
  name: string;
  /** Shares the run's transaction. Any other tool is an outside call, which is journaled before it is made. */
  database?: boolean;
  input?: z.ZodType;
  run?(args: unknown, context: Context): unknown;
}

interface ToolDefinition<Args> extends Omit<Tool, "kind" | "input" | "run"> {
  input?: z.ZodType<Args>;
  run?(args: Args, context: Context): unknown;
}

export function defineTool<Args = Record<string, unknown>>(definition: ToolDefinition<Args>): Tool {
  return { kind: "tool", ...definition };
}
