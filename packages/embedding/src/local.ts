import { statSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { modelFiles, readArchitecture } from "./encoder/model-files.ts";
import { type Done, type Job, threadUrl } from "./encoder-thread.ts";
import type { Source } from "./source.ts";

/** Runs the model in a folder on a thread. Returns while the model is still loading; jobs wait for it. */
export function openLocalModel(folder: string): Source {
  readArchitecture(folder);
  const { size, mtimeMs } = statSync(join(folder, modelFiles.weights));
  const waiting = new Map<number, { resolve(vectors: Float32Array[]): void; reject(error: Error): void }>();
  let ended: Error | undefined;
  let lastId = 0;

  const thread = startThread(folder);
  thread.on("message", ({ id, vectors }: Done) => {
    waiting.get(id)?.resolve(vectors);
    waiting.delete(id);
    if (waiting.size === 0) thread.unref();
  });
  thread.on("error", (error) => {
    ended = error;
  });
  thread.on("exit", () => {
    ended ??= new Error("the embedder is closed");
    for (const { reject } of waiting.values()) reject(ended);
  });
  // An idle thread must not keep a finished command alive.
  thread.unref();

  return {
    identity: `${folder} ${size} ${mtimeMs}`,
    embed: (texts, background) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.set(++lastId, { resolve, reject });
        thread.ref();
        thread.postMessage({ id: lastId, texts, background } satisfies Job);
      }),
    async close() {
      await thread.terminate();
    },
  };
}

function startThread(encoderFolder: string): Worker {
  const options = { workerData: { encoderFolder }, execArgv: [] };
  if (!threadUrl.endsWith(".ts")) return new Worker(new URL(threadUrl), options);
  // Run from source, the thread needs a TypeScript loader of its own.
  const url = JSON.stringify(threadUrl);
  const load = `require("node:module").createRequire(${url})("jiti").createJiti(${url}).import(${url});`;
  return new Worker(load, { ...options, eval: true });
}
