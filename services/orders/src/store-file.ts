import { readFile } from "node:fs/promises";
import { OrderStatus } from "@skillbus/shop";
import { idKey, UsageError, z } from "@skillbus/skill";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

const text = (max: number) =>
  z
    .string({ error: "must be text" })
    .trim()
    .min(1, "must not be empty")
    .max(max)
    .refine((value) => value.isWellFormed() && !value.includes("\0"), "holds a NUL or half a character");
/** Exports often write an id or phone that is all digits as a number. */
const code = (max: number) => z.preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), text(max));
const orNone = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === "" ? null : value), schema.nullish());
const cents = z.int({ error: "must be a whole number of cents, such as 1999 for 19.99" }).min(0).max(1e13);
const count = z.int({ error: "must be a whole number" }).max(1e9);

const Store = z.object({
  users: z.array(z.object({ id: code(200), name: text(200), email: orNone(text(320)), balance: cents })),
  products: z.array(z.object({ sku: code(100), name: text(300), price: cents, stock: count.min(0) })),
  orders: z.array(
    z.object({
      id: code(100),
      userId: code(200),
      status: z.string().normalize("NFKC").trim().toUpperCase().pipe(OrderStatus),
      items: z
        .array(z.object({ sku: code(100), quantity: count.min(1), price: cents }))
        .min(1)
        .max(200)
        .refine((items) => totalOf(items) <= 1e13, "add up to too large a total"),
      address: z.object({ recipient: text(100), phone: orNone(code(40)), line: text(300) }),
    }),
  ),
});
export type Store = z.infer<typeof Store>;

interface Problem {
  path: PropertyKey[];
  message: string;
}

const PROBLEMS_TO_SHOW = 10;

export function totalOf(items: { quantity: number; price: number }[]): number {
  return items.reduce((sum, { quantity, price }) => sum + quantity * price, 0);
}

/** Reads and checks a whole store file without touching the database. Each problem names its row. */
export async function readStore(file: string): Promise<Store> {
  const source = await readText(file);
  const json = parseJson(file, source);
  const parsed = Store.safeParse(json);
  const problems = parsed.success ? findClashes(parsed.data) : parsed.error.issues;
  if (parsed.success && problems.length === 0) return parsed.data;

  const lines = problems.slice(0, PROBLEMS_TO_SHOW).map((problem) => `  ${describeProblem(json, problem)}`);
  if (problems.length > lines.length) lines.push(`  and ${problems.length - lines.length} more`);
  throw new UsageError(`${file} is not a valid store, so nothing was loaded:\n${lines.join("\n")}`);
}

async function readText(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: Error) => {
    throw new UsageError(`Cannot read the store file ${file}: ${error.message}`);
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Unlike JSON.parse, this always says where a mistake is, and it takes the comments and last commas that editors allow. */
function parseJson(file: string, source: string): unknown {
  const errors: ParseError[] = [];
  const json: unknown = parse(source, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return json;
  const line = source.slice(0, first.offset).split("\n").length;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw new UsageError(`${file}:${line} is not valid JSON: ${cause}`);
}

function findClashes({ users, products, orders }: Store): Problem[] {
  const userIds = new Set(users.map(({ id }) => id));
  const skus = new Set(products.map(({ sku }) => idKey(sku)));
  const unknown = orders.flatMap(({ userId, items }, row) => [
    ...(userIds.has(userId) ? [] : [{ path: ["orders", row, "userId"], message: `no user has the id ${userId}` }]),
    ...items.flatMap(({ sku }, item) =>
      skus.has(idKey(sku)) ? [] : { path: ["orders", row, "items", item], message: `no product has the sku ${sku}` },
    ),
  ]);
  const userKeys = users.map(({ id }) => id);
  const productKeys = products.map(({ sku }) => idKey(sku));
  const orderKeys = orders.map(({ id }) => idKey(id));
  return [
    ...findRepeats("users", "id", userKeys),
    ...findRepeats("products", "sku", productKeys),
    ...findRepeats("orders", "id", orderKeys),
    ...unknown,
  ];
}

/** Two ids that differ only in case or a # are one id to the person who types them. */
function findRepeats(list: string, field: string, keys: string[]): Problem[] {
  const firstRows = new Map<string, number>();
  return keys.flatMap((key, row) => {
    const first = firstRows.get(key);
    if (first !== undefined) return { path: [list, row, field], message: `is the same as that of ${list}[${first}]` };
    firstRows.set(key, row);
    return [];
  });
}

function describeProblem(json: unknown, { path, message }: Problem): string {
  const [list, index] = path;
  const row = (json as Record<string, { id?: unknown; sku?: unknown }[]> | null)?.[String(list)]?.[Number(index)];
  const name = row?.id ?? row?.sku;
  return `${z.core.toDotPath(path) || "the file"}${name ? ` (${JSON.stringify(name)})` : ""}: ${message}`;
}
