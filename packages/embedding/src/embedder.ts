import { setImmediate } from "node:timers/promises";
import type { Embedder } from "@skillbus/recall";
import type { Log } from "@skillbus/runtime";
import type { Source } from "./source.ts";
import { VectorCache } from "./vector-cache.ts";

/** Small enough that a stop loses little work, and that a batch is appended to the cache in one write. */
const CATALOG_BATCH = 32;

/** Adds to a source what every caller relies on: checked vectors of length 1, the cache, and one log line an outage. */
export function embedderOver(source: Source, cacheFolder: string, log: Log): Embedder {
  const cache = new VectorCache(cacheFolder, source.identity);
  let quiet = false;
  let closed = false;

  async function embed(texts: string[], background: boolean): Promise<Float32Array[]> {
    try {
      const vectors = (await source.embed(texts, background)).map(toLengthOne);
      quiet = false;
      return vectors;
    } catch (err) {
      if (!quiet && !closed) log.warn({ err }, "The embedding model failed, so messages are routed by words alone.");
      quiet = true;
      throw err;
    }
  }

  return {
    async embed(texts, { keep = false } = {}) {
      if (!keep) return texts.length > 0 ? embed([...texts], false) : [];
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += CATALOG_BATCH) {
        const batch = texts.slice(start, start + CATALOG_BATCH);
        vectors.push(...(await cache.through(batch, (missing) => embed(missing, true))));
        // A catalog that is all in the cache would otherwise never let a turn in.
        await setImmediate();
      }
      return vectors;
    },
    close() {
      closed = true;
      return source.close();
    },
  };
}

function toLengthOne(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  if (length === 0 || !Number.isFinite(length)) throw new Error("the model gave a vector with no direction");
  return vector.map((value) => value / length);
}
