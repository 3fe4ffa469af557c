import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Embedder } from "@skillbus/recall";
import { type Environment, type Log, readSettings, setting, UsageError } from "@skillbus/runtime";
import { z } from "zod";
import { downloadModel } from "./download.ts";
import { embedderOver } from "./embedder.ts";
import { modelFiles } from "./encoder/model-files.ts";
import { openLocalModel } from "./local.ts";

/** One for every language, then one that does better on English. docs/accuracy.md has the comparison. */
export const DEFAULT_MODELS = [
  "ibm-granite/granite-embedding-107m-multilingual",
  "sentence-transformers/all-MiniLM-L6-v2",
];

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https address" });

/** Undefined when embeddings are off, or when the model cannot be downloaded, which is logged. */
export async function openEmbedder(env: Environment, log: Log): Promise<Embedder | undefined> {
  const settings = readSettings(env, {
    SKILLBUS_EMBEDDING_MODEL: z.string().optional(),
    SKILLBUS_EMBEDDING_URL: httpUrl.optional(),
    SKILLBUS_EMBEDDING_KEY: z.string().optional(),
    SKILLBUS_CACHE: setting.cacheFolder(env),
    HF_ENDPOINT: httpUrl.default("https://huggingface.co"),
    HF_TOKEN: z.string().optional(),
  });
  const { SKILLBUS_EMBEDDING_MODEL: chosen, SKILLBUS_EMBEDDING_URL: url, SKILLBUS_CACHE: cache } = settings;
  if (chosen?.toLowerCase() === "off") return undefined;
  const vectors = join(cache, "vectors");

  if (url) {
    if (!chosen) throw new UsageError("SKILLBUS_EMBEDDING_MODEL must name the model at SKILLBUS_EMBEDDING_URL.");
    const { openEndpoint } = await import("./endpoint.ts");
    return embedderOver(openEndpoint({ url, key: settings.SKILLBUS_EMBEDDING_KEY, model: chosen }), vectors, log);
  }

  if (chosen && (existsSync(chosen) || !HUB_NAME.test(chosen))) {
    return embedderOver(openFolder(resolve(chosen)), vectors, log);
  }

  const names = chosen ? [chosen] : DEFAULT_MODELS;
  const folderOf = (name: string) => resolve(cache, "models", name);
  const hub = { url: settings.HF_ENDPOINT, token: settings.HF_TOKEN };
  try {
    for (const name of names) await downloadModel(name, folderOf(name), hub, log);
    const [general, english] = names.map((name) => embedderOver(openLocalModel(folderOf(name)), vectors, log));
    if (!general || !english) return general;
    return { ...general, english, close: () => Promise.all([general.close(), english.close()]).then(() => {}) };
  } catch (err) {
    log.warn(
      { err },
      "The embedding model could not be loaded, so messages are routed by words alone. " +
        "Set SKILLBUS_EMBEDDING_MODEL to a folder that holds a model, or to off.",
    );
    return undefined;
  }
}

function openFolder(folder: string) {
  try {
    const missing = Object.values(modelFiles).filter((file) => !existsSync(join(folder, file)));
    if (missing.length > 0) throw new Error(`${folder} lacks ${missing.join(", ")}`);
    return openLocalModel(folder);
  } catch (error) {
    throw new UsageError(
      `SKILLBUS_EMBEDDING_MODEL must be off, a Hugging Face name (owner/model) or a model's folder: ${(error as Error).message}`,
    );
  }
}
