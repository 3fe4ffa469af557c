import { type Environment, readSettings, setting } from "@skillbus/runtime";
import { z } from "zod";

export interface ModelMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Completion {
  content: string;
  inputTokens: number;
  outputTokens: number;
}

export interface Model {
  name: string;
  /** For all the calls of one turn together. */
  timeoutMs: number;
  /** The most tokens that one prompt may take. */
  budget: number;
  /** Asks for JSON of this schema. Rejects when the server fails or the signal fires. */
  complete(messages: ModelMessage[], schema: Record<string, unknown>, signal: AbortSignal): Promise<Completion>;
}

const JsonObject = z.string().transform((text, context) => {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    context.addIssue('must be a JSON object, such as {"enable_thinking":false}');
    return z.NEVER;
  }
});

/** The language model that the environment names, if it names one. */
export async function openModel(env: Environment): Promise<Model | undefined> {
  const name = env.SKILLBUS_MODEL?.trim();
  if (!name) return undefined;
  const settings = readSettings(env, {
    OPENAI_BASE_URL: z.url({ protocol: /^https?$/, error: "must look like http://host:8080/v1" }).optional(),
    // A local server usually wants no key, but the client insists on one.
    OPENAI_API_KEY: env.OPENAI_BASE_URL?.trim() ? z.string().default("none") : z.string(),
    SKILLBUS_MODEL_TIMEOUT_MS: setting.count(8000),
    SKILLBUS_MODEL_BUDGET: z.coerce.number().int().min(800).default(3000),
    SKILLBUS_MODEL_EXTRA_BODY: JsonObject.optional(),
  });
  const { default: OpenAI } = await import("openai");
  const client = new OpenAI({
    apiKey: settings.OPENAI_API_KEY,
    baseURL: settings.OPENAI_BASE_URL ?? null,
    maxRetries: 0,
    logLevel: "off",
  });
  /** How many of the response formats below this server is known to refuse. */
  let refused = 0;

  return {
    name,
    timeoutMs: settings.SKILLBUS_MODEL_TIMEOUT_MS,
    budget: settings.SKILLBUS_MODEL_BUDGET,
    async complete(messages, schema, signal) {
      const formats = [
        { response_format: { type: "json_schema", json_schema: { name: "routing", strict: true, schema } } },
        { response_format: { type: "json_object" } },
        {},
      ] as const;
      for (let step = refused; ; step++) {
        try {
          const body = { ...settings.SKILLBUS_MODEL_EXTRA_BODY, ...formats[step], model: name, messages };
          const { choices, usage } = await client.chat.completions.create(body, { signal });
          // Only a success shows that the format was at fault, and not this one prompt.
          refused = step;
          return {
            content: choices?.[0]?.message?.content ?? "",
            inputTokens: usage?.prompt_tokens ?? 0,
            outputTokens: usage?.completion_tokens ?? 0,
          };
        } catch (error) {
          const isRefusal = error instanceof OpenAI.APIError && (error.status === 400 || error.status === 422);
          if (!isRefusal || step === formats.length - 1) throw error;
        }
      }
    },
  };
}
