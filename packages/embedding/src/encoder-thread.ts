import { parentPort, workerData } from "node:worker_threads";

export interface Job {
  id: number;
  texts: string[];
  background: boolean;
}

export interface Done {
  id: number;
  vectors: Float32Array[];
}

/** Importing this, rather than naming the file, keeps it in the build and gives its right extension. */
export const threadUrl = import.meta.url;

if (parentPort && workerData?.encoderFolder) void serve(parentPort, workerData.encoderFolder);

/** Works through the jobs a text at a time, so a message never waits behind a whole catalog. */
async function serve(port: NonNullable<typeof parentPort>, folder: string): Promise<void> {
  const { loadEncoder } = await import("./encoder/encoder.ts");
  const encode = loadEncoder(folder);
  const jobs = new Set<Job & Done>();

  function step(): void {
    const waiting = [...jobs];
    const job = waiting.find(({ background }) => !background) ?? waiting[0];
    if (!job) return;
    const { id, texts, vectors } = job;
    vectors.push(encode(texts[vectors.length] ?? ""));
    if (vectors.length === texts.length) {
      jobs.delete(job);
      port.postMessage({ id, vectors } satisfies Done);
    }
    if (jobs.size > 0) setImmediate(step);
  }

  port.on("message", (job: Job) => {
    if (jobs.add({ ...job, vectors: [] }).size === 1) setImmediate(step);
  });
}
