import { type ChatEvent, type Reply, ReplyStatus } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { z } from "zod";
import { Declined } from "../errors.ts";
import { searchable, tag, tagKinds, textArray } from "./turn-index.ts";
import { errorsOf, skillsOf, type TurnRow, turnColumns } from "./turn-row.ts";

/** Words have no index, so one request looks through this many turns and says where to go on. */
const SCAN = 100_000;
const LAST_ID = "ffffffff-ffff-ffff-ffff-ffffffffffff";

const Word = z.string().trim().min(1).max(200);

export const TurnSearch = z.strictObject({
  skill: Word.toLowerCase().optional(),
  status: z.string().toLowerCase().pipe(ReplyStatus).meta({ enum: ReplyStatus.options }).optional(),
  error: Word.optional().describe("An error or rejection code."),
  user: z.string().min(1).max(200).optional(),
  conversation: Word.optional(),
  trace: Word.toLowerCase().optional(),
  text: Word.optional().describe("Part of the masked message."),
  before: z
    .string()
    .regex(/^\d{1,13}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, "must be the `next` of an earlier page")
    .optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type TurnSearch = z.infer<typeof TurnSearch>;

export interface TurnSummary extends Omit<TurnRow, "why" | "runs"> {
  /** Masked. Null for a reply that answers no event, and for `invoke`. */
  message: string | null;
  skills: string[];
  errors: string[];
}

export interface TurnDetail extends TurnRow {
  event: ChatEvent | null;
  reply: Reply;
}

interface Place {
  at: number;
  id: string;
}

/** Newest first. `next` is the `before` of the following page, which may be empty. */
export async function searchTurns(
  sql: Sql,
  search: TurnSearch,
): Promise<{ turns: TurnSummary[]; next: string | null }> {
  const { places, next } = await findPlaces(sql, search);
  const ids = places.map(({ id }) => id);
  const rows: TurnRow[] = await sql<TurnRow[]>`
    select ${turnColumns(sql)} from skillbus.turns t where id = any(${textArray(sql, ids)}::uuid[])`;
  const turns = rows
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => {
      const { why, runs, ...plain } = row;
      return { ...plain, message: why?.message ?? null, skills: skillsOf(row), errors: errorsOf(row) };
    });
  return { turns, next: next ? `${next.at}_${next.id}` : null };
}

/**
 * Chooses the index itself. Postgres cannot know how rare a tag is among the newest turns, and a wrong guess reads
 * the whole table.
 */
async function findPlaces(sql: Sql, search: TurnSearch): Promise<{ places: Place[]; next: Place | undefined }> {
  const { text, before, limit } = search;
  const tags = tagKinds.flatMap((kind) => (search[kind] === undefined ? [] : [tag(kind, search[kind])]));
  const [at, id = LAST_ID] = before?.split("_") ?? [];
  const from = at ? new Date(Number(at)).toISOString() : "infinity";

  const place = sql`round(date_part('epoch', finished_at) * 1000) as at, id`;
  const older = sql`(finished_at, id) < (${from}::timestamptz, ${id}::uuid)`;
  const tagged = sql`tags @> ${textArray(sql, tags)}`;
  const worded = text === undefined ? sql`true` : sql`strpos(message, ${searchable(text)}) > 0`;
  const newestFirst = sql`order by finished_at desc, id desc`;
  const page = (places: Place[]) => ({ places, next: places[limit - 1] });

  if (!(search.user ?? search.conversation ?? search.trace)) {
    const depth = text === undefined ? SCAN / 10 : SCAN;
    const places = await sql<Place[]>`
      select ${place} from (select * from skillbus.turn_index where ${older} ${newestFirst} limit ${depth}) as recent
      where ${tagged} and ${worded} ${newestFirst} limit ${limit}`;
    if (places.length === limit) return page(places);
    const [edge] = await sql<Place[]>`
      select ${place} from (
        select finished_at, id from skillbus.turn_index where ${older} ${newestFirst} offset ${depth - 1} limit 1
      ) as edge`;
    if (text !== undefined || !edge) return { places, next: edge };
  }
  return page(
    await sql<Place[]>`
      select ${place} from (select * from skillbus.turn_index where ${tagged} offset 0) as found
      where ${older} and ${worded} ${newestFirst} limit ${limit}`,
  );
}

/** A turn, with the turns on either side of it. */
export async function readTurn(sql: Sql, id: string): Promise<{ turn: TurnDetail; conversation: TurnDetail[] }> {
  const [place] = await sql<{ app: string; conversation: string; sequence: number }[]>`
    select app, conversation, sequence from skillbus.turns where id = ${id}`;
  const conversation = place ? await readConversation(sql, place, place.sequence + 10) : [];
  const turn = conversation.find((other) => other.id === id);
  if (!turn) throw new Declined("not_found", "There is no such turn. It may have been pruned or erased.");
  return { turn, conversation };
}

/** The 30 turns up to a sequence number, oldest first. */
export async function readConversation(
  sql: Sql,
  { app, conversation }: { app: string; conversation: string },
  upTo = 2 ** 31 - 1,
): Promise<TurnDetail[]> {
  const turns: TurnDetail[] = await sql<TurnDetail[]>`
    select ${turnColumns(sql)}, event, reply from (
      select * from skillbus.turns where app = ${app} and conversation = ${conversation} and sequence <= ${upTo}
      order by sequence desc limit 30
    ) t where reply is not null order by sequence`;
  return turns;
}
