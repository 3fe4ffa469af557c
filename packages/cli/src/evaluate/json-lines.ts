import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { UsageError } from "@skillbus/runtime";
import type { z } from "zod";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Yields each line as it arrives, less blank ones. A bad line throws an error that names it. */
export async function* jsonLines<Row>(input: Readable, name: string, schema: z.ZodType<Row>): AsyncGenerator<Row> {
  let number = 0;
  // Lines are cut as bytes and decoded one by one, so that a wrong encoding is reported with its line too.
  for await (const bytes of createInterface({ input: input.setEncoding("latin1"), crlfDelay: Infinity })) {
    const place = `${name}, line ${++number}`;
    const line = orExplain(
      () => utf8.decode(Buffer.from(bytes, "latin1")).trim(),
      `${place}: not UTF-8. Save it as UTF-8.`,
    );
    if (!line) continue;
    const value = orExplain(
      () => JSON.parse(line),
      `${place}: not JSON. Each line must hold one whole object, in UTF-8.`,
    );
    const { data, error } = schema.safeParse(value);
    if (!error) yield data;
    else
      throw new UsageError(
        error.issues.map(({ path, message }) => [place, path.join("."), message].filter(Boolean).join(": ")).join("\n"),
      );
  }
}

export async function readJsonLines<Row>(file: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const rows: Row[] = [];
  try {
    for await (const row of jsonLines(createReadStream(file), file, schema)) rows.push(row);
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
  if (rows.length === 0) throw new UsageError(`${file} is empty.`);
  return rows;
}

function orExplain<T>(read: () => T, explanation: string): T {
  try {
    return read();
  } catch {
    throw new UsageError(explanation);
  }
}
