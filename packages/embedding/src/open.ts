import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Embedder } from "@skillbus/recall";
import { type Environment, type Log, readSettings, setting, UsageError } from "@skillbus/runtime";
import { z } from "zod";
import { downloadModel } from "./download.ts";
import { embedderOver } from "./embedder.ts";
import { modelFiles } from "./encoder/model-files.ts";
import { openLocalModel } from "./local.ts";

const DEFAULT_MODEL = "ibm-granite/granite-embedding-107m-multilingual";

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

  const model = chosen ?? DEFAULT_MODEL;
  if (existsSync(model) || !HUB_NAME.test(model)) return embedderOver(openFolder(resolve(model)), vectors, log);

  try {
    const folder = resolve(cache, "models", model);
    await downloadModel(model, folder, { url: settings.HF_ENDPOINT, token: settings.HF_TOKEN }, log);
    return embedderOver(openLocalModel(folder), vectors, log);
  } catch (err) {
    log.warn(
      { err },
      `The embedding model ${model} could not be loaded, so messages are routed by words alone. ` +
        "Set SKILLBUS_EMBEDDING_MODEL to a folder that holds the model, or to off.",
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
