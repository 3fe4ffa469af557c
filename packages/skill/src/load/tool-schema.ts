import { z } from "zod";

const UNIT_MS = { ms: 1, s: 1000, m: 60_000 };
const NOT_A_DURATION = "must be a duration with a unit, such as 500ms, 2s or 5m";

const Duration = z
  .string({ error: NOT_A_DURATION })
  .regex(/^\d+(\.\d+)? ?(ms|s|m)$/, NOT_A_DURATION)
  .transform((text) => Number.parseFloat(text) * UNIT_MS[text.replace(/[\d. ]/g, "") as keyof typeof UNIT_MS])
  .refine((ms) => ms >= 1 && ms <= 3_600_000, "must be between 1ms and 60m");

export const Identifier = z
  .string()
  .regex(/^[A-Za-z]\w{0,63}$/, "must be letters, digits and _, starting with a letter");

const Strings = z.record(z.string(), z.string()).default({});

export const HttpSettings = z.strictObject({
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]))
    .default("POST"),
  url: z.string(),
  headers: Strings,
});

export const McpSettings = z
  .strictObject({
    url: z.string().optional(),
    headers: Strings,
    command: z.string().optional(),
    args: z.array(z.string()).default([]),
    env: Strings,
    /** The server's name for the tool, where it differs from ours. */
    tool: z.string().optional(),
  })
  .refine(({ url, command }) => (url === undefined) !== (command === undefined), "give either url or command");

export const ToolSettings = z.strictObject({
  description: z.string().optional(),
  /** By default a tool writes, unless it is an HTTP GET or its skill only reads. */
  effect: z.enum(["read", "write"]).optional(),
  /** Calling it again with the same key does no harm. */
  idempotent: z.boolean().default(false),
  timeout: Duration.prefault("10s"),
  http: HttpSettings.optional(),
  mcp: McpSettings.optional(),
});
