import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Log } from "@skillbus/runtime";
import { modelFiles, readArchitecture } from "./encoder/model-files.ts";

export interface Hub {
  url: string;
  token: string | undefined;
}

/** A network that drops packets must not hold up the start for longer than this. */
const SILENCE_MS = 20_000;
const PROGRESS_EVERY_MS = 3000;

/** Fetches whichever of a model's files the folder lacks. A file appears only once it is whole. */
export async function downloadModel(model: string, folder: string, hub: Hub, log: Log): Promise<void> {
  for (const file of Object.values(modelFiles)) {
    const path = join(folder, file);
    if (existsSync(path)) continue;
    if (file === modelFiles.weights) {
      // Learn that a model cannot run before fetching hundreds of megabytes of it.
      readArchitecture(folder);
      log.info(`Downloading the embedding model ${model} into ${folder}. This happens once.`);
    }
    await download(`${hub.url.replace(/\/+$/, "")}/${model}/resolve/main/${file}`, path, hub, log);
  }
}

async function download(url: string, path: string, { token }: Hub, log: Log): Promise<void> {
  const stalled = new AbortController();
  const silence = setTimeout(() => stalled.abort(new Error("the download stalled")), SILENCE_MS);
  const partial = `${path}.${randomUUID()}.partial`;
  let received = 0;
  let progress: NodeJS.Timeout | undefined;
  try {
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url, { headers, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${new URL(url).pathname} answered ${response.status}`);
    const size = Number(response.headers.get("content-length"));
    const total = size ? ` of ${Math.round(size / 1e6)}` : "";
    progress = setInterval(() => log.info(`Downloaded ${Math.round(received / 1e6)}${total} MB.`), PROGRESS_EVERY_MS);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(
      response.body,
      async function* (chunks: AsyncIterable<Uint8Array>) {
        for await (const chunk of chunks) {
          silence.refresh();
          received += chunk.length;
          yield chunk;
        }
      },
      createWriteStream(partial),
    );
    // A captive portal answers every address with its own page, which must not stay in the cache as the model.
    if (response.headers.get("content-type")?.startsWith("text/html"))
      throw new Error("the hub answered with a web page");
    await rename(partial, path);
  } finally {
    clearTimeout(silence);
    clearInterval(progress);
    await rm(partial, { force: true }).catch(() => {});
  }
}
