import type { Sql } from "@skillbus/store";

const NEWEST = 10_000;
const PER_GROUP = 50;

export interface Phrase {
  phrase: string;
  message: string;
  kind: "other_skill" | "declined" | "did_you_mean" | "unmatched";
  count: number;
  lastAt: string;
  /** The latest turn that recorded it. */
  turn: string;
}

/** The phrases that share a mistake. Messages that matched nothing have neither skill. */
export interface CorrectionGroup {
  chosen: string | null;
  wanted: string | null;
  count: number;
  phrases: Phrase[];
}

export interface Review {
  phrase: string;
  message: string;
  chosen: string | null;
  wanted: string | null;
  by: string;
  at: string;
}

/** What awaits review, commonest first, and what was accepted lately. */
export async function listCorrections(sql: Sql): Promise<{ groups: CorrectionGroup[]; accepted: Review[] }> {
  const groups = await sql<CorrectionGroup[]>`
    with open as (
      select * from skillbus.corrections c
      where not exists (select from skillbus.reviews r where r.phrase = c.phrase)
      order by created_at desc limit ${NEWEST}
    ), phrases as (
      select distinct on (phrase) *, count(*) over (partition by phrase) as count from open
      order by phrase, created_at desc
    ), ranked as (
      select *, row_number() over (partition by chosen, wanted order by count desc, created_at desc) as rank from phrases
    )
    select chosen, wanted, sum(count)::int as count, json_agg(json_build_object(
      'phrase', phrase, 'message', message, 'kind', kind, 'count', count, 'lastAt', created_at, 'turn', turn
    ) order by rank) filter (where rank <= ${PER_GROUP}) as phrases
    from ranked group by chosen, wanted order by wanted is null, 3 desc, chosen, wanted limit 50`;
  return { groups, accepted: await acceptedReviews(sql, 200) };
}

/** Newest first. */
export function acceptedReviews(sql: Sql, limit: number | null = null): Promise<Review[]> {
  return sql<Review[]>`
    select phrase, message, chosen, wanted, reviewed_by as by, to_json(reviewed_at) as at
    from skillbus.reviews where accepted order by reviewed_at desc, phrase limit ${limit}`;
}
