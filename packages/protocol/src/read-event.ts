import { hash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import { z } from "zod";
import { ChatEvent } from "./event.ts";
import { limits } from "./limits.ts";
import type { Rejection } from "./reply.ts";
import { isStorable } from "./storable.ts";

export type EventReading =
  | { ok: true; event: ChatEvent; digest: string }
  /** `id` is the event's own, where that much could be read. */
  | { ok: false; rejection: Rejection; id: string | null };

const CompiledEvent = z.compile(ChatEvent);
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The one door for events, on HTTP and NATS alike. Equal content gives an equal digest, whatever its key order. */
export function readEvent(bytes: Uint8Array): EventReading {
  if (bytes.length > limits.eventBytes) {
    const message = `The event is larger than ${limits.eventBytes} bytes.`;
    return { ok: false, id: null, rejection: { code: "too_large", message } };
  }
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes));
  } catch {
    return { ok: false, id: null, rejection: { code: "invalid_event", message: "The event is not UTF-8 JSON." } };
  }

  const flaw = findFlaw(json, []);
  if (flaw) return invalid(json, flaw);
  const parsed = CompiledEvent.safeParse(json);
  if (parsed.success) return { ok: true, event: parsed.data, digest: digestOf(parsed.data) };

  const [issue] = parsed.error.issues;
  if (issue?.code !== "unrecognized_keys") return invalid(json, issue ?? { path: [], message: "is not an event" });
  return invalid(json, { path: [...issue.path, issue.keys[0] ?? ""], message: "is not a known field" });
}

/** A short hash of a JSON value that does not depend on key order. */
export function digestOf(value: unknown): string {
  return hash("sha256", stringify(value) ?? "", "base64url").slice(0, 22);
}

interface Flaw {
  path: PropertyKey[];
  message: string;
}

function invalid(json: unknown, { path, message }: Flaw): EventReading {
  const field = path.join(".").slice(0, 200).toWellFormed() || "event";
  const id = (json as { id?: unknown } | null)?.id;
  return {
    ok: false,
    id: typeof id === "string" ? id.slice(0, limits.idLength) : null,
    rejection: { code: "invalid_event", field, message: `${field}: ${message}` },
  };
}

function findFlaw(value: unknown, path: string[]): Flaw | undefined {
  if (typeof value === "string" && !isStorable(value)) return { path, message: "holds a NUL or half a character" };
  if (typeof value === "number" && !Number.isFinite(value)) return { path, message: "is too large a number" };
  if (typeof value !== "object" || value === null) return undefined;
  if (path.length >= limits.eventDepth) return { path, message: `is nested deeper than ${limits.eventDepth} levels` };
  for (const [key, item] of Object.entries(value)) {
    const flaw = findFlaw(key, path) ?? findFlaw(item, [...path, key]);
    if (flaw) return flaw;
  }
  return undefined;
}
