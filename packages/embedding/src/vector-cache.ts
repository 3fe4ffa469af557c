import { createHash } from "node:crypto";
import { appendFile, mkdir, open } from "node:fs/promises";
import { join } from "node:path";

type Embed = (texts: string[]) => Promise<Float32Array[]>;

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 32);

/**
 * The vectors of catalog texts, in a file that any number of processes append to. A line ends in its key, so one that
 * a crash cut short matches no text. A cache that cannot be read or written costs only time.
 */
export class VectorCache {
  readonly #vectors = new Map<string, Float32Array>();
  readonly #folder: string;
  readonly #path: string;
  #filling: Promise<void> | undefined;

  constructor(folder: string, identity: string) {
    this.#folder = folder;
    this.#path = join(folder, digest(identity));
  }

  /** Embeds only the texts that are not cached. */
  async through(texts: string[], embed: Embed): Promise<Float32Array[]> {
    this.#filling ??= this.#load().catch(() => {});
    const keys = texts.map(digest);
    // Two fits may want the same texts at once, and the later one then finds them here.
    const filled = this.#filling.then(() => this.#fill(texts, keys, embed));
    this.#filling = filled.catch(() => {});
    await filled;
    return keys.map((key) => this.#vectors.get(key) as Float32Array);
  }

  async #fill(texts: string[], keys: string[], embed: Embed): Promise<void> {
    const missing = [...new Set(texts.filter((_, at) => !this.#vectors.has(keys[at] as string)))];
    if (missing.length === 0) return;
    const lines = (await embed(missing)).map((vector, at) => {
      const key = digest(missing[at] as string);
      this.#vectors.set(key, vector);
      return `\n${Buffer.from(vector.buffer).toString("base64")} ${key}`;
    });
    await this.#append(lines.join("")).catch(() => {});
  }

  async #load(): Promise<void> {
    for await (const line of (await open(this.#path)).readLines()) {
      const [vector, key] = line.split(" ");
      if (vector && key) this.#vectors.set(key, new Float32Array(new Uint8Array(Buffer.from(vector, "base64")).buffer));
    }
  }

  async #append(lines: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    await appendFile(this.#path, lines);
  }
}
