import { Params } from "@skillbus/protocol";
import { z } from "zod";

const Schema = z.looseObject({
  properties: z.record(z.string(), z.union([Params, z.boolean().transform(() => ({}) as Params)])).nullish(),
  required: z.array(z.string()).nullish(),
});

/** An OpenAI function, an MCP tool or an Anthropic tool. Each has its own key for the schema, and only MCP has hints. */
export const ForeignTool = z
  .object({
    name: z.string().min(1),
    description: z.string().nullish(),
    parameters: Schema.nullish(),
    inputSchema: Schema.nullish(),
    input_schema: Schema.nullish(),
    annotations: z.object({ readOnlyHint: z.boolean(), destructiveHint: z.boolean() }).partial().nullish(),
  })
  .transform(({ parameters, inputSchema, input_schema, ...tool }) => ({
    ...tool,
    schema: parameters ?? inputSchema ?? input_schema ?? {},
  }));
export type ForeignTool = z.infer<typeof ForeignTool>;

export interface Source {
  tools: ForeignTool[];
  /** The settings under `tools:` that call this tool. */
  settingsFor(tool: ForeignTool): Params;
  /** Variables that the worker will need. */
  variables: string[];
}
