import { maskPersonalData } from "@skillbus/language";
import { batched } from "@skillbus/runtime";
import OpenAI from "openai";
import { z } from "zod";
import type { Source } from "./source.ts";

const MESSAGE_TIMEOUT_MS = 2000;
const CATALOG_TIMEOUT_MS = 30_000;
/** After a failure, turns go by words for this long instead of each waiting for its own timeout. */
const REST_MS = 5000;

const Answer = z.object({ data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })) });

/** An OpenAI-compatible `/embeddings` endpoint. Personal data is masked before it leaves. */
export function openEndpoint({ url, key, model }: { url: string; key: string | undefined; model: string }): Source {
  // Left unset, these would be filled from OPENAI_* variables that are meant for another server.
  const client = new OpenAI({
    baseURL: url,
    apiKey: key ?? "none",
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: "off",
  });
  const closing = new AbortController();
  let restUntil = 0;

  async function request(texts: string[], timeoutMs: number): Promise<Float32Array[]> {
    if (Date.now() < restUntil) throw new Error("the embeddings endpoint failed a moment ago");
    try {
      // The client's default asks for base64, and turns the floats that some servers send regardless into zeros.
      const body = { model, input: texts.map(maskPersonalData), encoding_format: "float" } as const;
      const signal = AbortSignal.any([closing.signal, AbortSignal.timeout(timeoutMs)]);
      const data = Answer.safeParse(await client.embeddings.create(body, { signal })).data?.data ?? [];
      const ordered = data.toSorted((a, b) => a.index - b.index);
      if (ordered.length !== texts.length || ordered.some(({ index }, at) => index !== at)) {
        throw new Error("the embeddings endpoint did not answer with one list of numbers for each text");
      }
      return ordered.map(({ embedding }) => Float32Array.from(embedding));
    } catch (error) {
      restUntil = Date.now() + REST_MS;
      // A server's own message may quote the user's text, so only its status is passed on.
      if (error instanceof OpenAI.APIError && error.status) {
        throw new Error(`the embeddings endpoint answered with status ${error.status}`);
      }
      throw error instanceof OpenAI.APIUserAbortError ? new Error("the embeddings endpoint took too long") : error;
    }
  }

  const embedMessage = batched((texts: string[]) => request(texts, MESSAGE_TIMEOUT_MS), { size: 32 });
  const embedExample = batched((texts: string[]) => request(texts, CATALOG_TIMEOUT_MS), { size: 32 });
  return {
    identity: `${url} ${model}`,
    embed: (texts, background) => Promise.all(texts.map(background ? embedExample : embedMessage)),
    close: async () => closing.abort(),
  };
}
