import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { z } from "zod";
import { Problem } from "./problem.ts";

export type NodeContext = Context<{ Bindings: HttpBindings }>;

/** Node's own request. Reading it directly spares the web `Headers` and body stream, which cost more than a turn. */
const incomingOf = (c: Context) => (c as NodeContext).env.incoming;

export function bearerKey(c: Context): string | undefined {
  return incomingOf(c).headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
}

export function traceparentOf(c: Context): string | undefined {
  return incomingOf(c).headers.traceparent?.toString();
}

/** Stops keeping bytes as soon as the body passes `maxBytes`, whatever length the caller announced. */
export function readBody(c: Context, maxBytes: number): Promise<Buffer> {
  const incoming = incomingOf(c);
  const tooLarge = () => new Problem(413, "too_large", `The body is larger than ${maxBytes} bytes.`);
  return new Promise((resolve, reject) => {
    if (Number(incoming.headers["content-length"]) > maxBytes) return reject(tooLarge());
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) return void chunks.push(chunk);
      incoming.off("data", keep);
      reject(tooLarge());
    };
    incoming.on("data", keep);
    incoming.on("end", () => resolve(Buffer.concat(chunks)));
    incoming.on("error", () => reject(new Problem(400, "invalid_request", "The body was cut off.")));
  });
}

/** `name` stands in for the field where the value is not an object. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, name = "request"): z.infer<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join(".") || name;
  throw new Problem(400, "invalid_request", `${field}: ${issue?.message}`, { field });
}
