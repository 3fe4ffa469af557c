import { type Example, SkillName } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { z } from "zod";
import { audit } from "../audit.ts";
import type { Operations } from "../context.ts";
import { Declined } from "../errors.ts";
import { findSkill } from "../skills.ts";
import { describeFailures, runTrial } from "../trial.ts";
import type { Review } from "./list.ts";
import { EXAMPLE_LENGTH } from "./note.ts";

export const Phrases = z.strictObject({ phrases: z.array(z.string().max(64)).min(1).max(100) });

export const Acceptance = Phrases.extend({
  wanted: SkillName.optional().describe("The skill to teach, in place of the one that the user wanted."),
  text: z.string().trim().min(1).max(EXAMPLE_LENGTH).optional().describe("Other words for a single phrase."),
}).refine(({ phrases, text }) => text === undefined || phrases.length === 1, {
  path: ["text"],
  error: "can reword only one phrase",
});

type Lesson = Omit<Review, "by" | "at">;

/** Teaches routing these phrases, all or none, unless that would break a regression case. */
export async function acceptCorrections(operations: Operations, request: z.infer<typeof Acceptance>, actor: string) {
  const { sql, catalog } = operations;
  const lessons = (await openPhrases(sql, request.phrases)).map((open): Lesson => {
    const wanted = request.wanted ?? open.wanted;
    if (!wanted && !open.chosen)
      throw new Declined("invalid", "wanted: name the skill that this message should reach.");
    if (wanted) findSkill(catalog.current, wanted);
    // Braces mark a parameter in a trigger, which only an operator may do.
    const message = request.text ?? open.message.replace(/[{}]/g, "");
    return { phrase: open.phrase, message, chosen: open.chosen === wanted ? null : open.chosen, wanted };
  });

  const tried = await examplesDigest(sql);
  const trial = await runTrial(operations, { examples: lessons.flatMap(examplesOf) });
  if (trial.failures.length > 0) {
    throw new Declined("regression", `Not accepted, because regression cases would fail: ${describeFailures(trial)}.`);
  }

  await sql.begin(async (tx) => {
    // Two acceptances that each pass alone could fail together.
    await tx`select pg_advisory_xact_lock(hashtext('skillbus.examples'))`;
    if ((await examplesDigest(tx)) !== tried) {
      throw new Declined("conflict", "The examples changed while the regression cases ran. Try again.");
    }
    for (const lesson of lessons) {
      const { phrase, message, chosen, wanted } = lesson;
      await addReview(tx, { ...lesson, accepted: true, reviewed_by: actor });
      for (const example of examplesOf(lesson)) await tx`insert into skillbus.examples ${tx({ ...example, phrase })}`;
      await audit(tx, actor, "accept_correction", phrase, { message, chosen, wanted });
    }
  });
  await catalog.refresh();
  return { accepted: lessons.length, cases: trial.cases };
}

/** Takes phrases off the list, now and whenever they come again. */
export async function dismissCorrections({ sql }: Operations, phrases: string[], actor: string) {
  const open = await openPhrases(sql, phrases);
  await sql.begin(async (tx) => {
    for (const { phrase } of open) {
      await addReview(tx, { phrase, accepted: false, reviewed_by: actor });
      await audit(tx, actor, "dismiss_correction", phrase);
    }
  });
  return { dismissed: open.length };
}

/** Takes back an acceptance, with its examples, or a dismissal. The phrase awaits review again. */
export async function undoReview({ sql, catalog }: Operations, phrase: string, actor: string) {
  await sql.begin(async (tx) => {
    const { count } = await tx`delete from skillbus.reviews where phrase = ${phrase}`;
    if (count === 0) throw new Declined("not_found", `The phrase ${phrase} has no review to undo.`);
    await audit(tx, actor, "undo_correction", phrase);
  });
  await catalog.refresh();
  return { undone: phrase };
}

function examplesOf({ message: text, chosen, wanted }: Lesson): Example[] {
  return [
    ...(wanted ? [{ skill: wanted, kind: "trigger", text } as const] : []),
    ...(chosen ? [{ skill: chosen, kind: "not_for", text } as const] : []),
  ];
}

async function openPhrases(sql: Sql, phrases: string[]): Promise<Lesson[]> {
  const lessons = await sql<Lesson[]>`
    select distinct on (phrase) phrase, message, chosen, wanted from skillbus.corrections
    where phrase in ${sql(phrases)} order by phrase, created_at desc`;
  const missing = phrases.find((phrase) => !lessons.some((lesson) => lesson.phrase === phrase));
  if (missing !== undefined) throw new Declined("not_found", `There is no phrase ${missing}.`);
  return lessons;
}

async function addReview(tx: Sql, review: Partial<Lesson> & { accepted: boolean; reviewed_by: string }) {
  const { count } = await tx`insert into skillbus.reviews ${tx(review)} on conflict do nothing`;
  if (count === 0) throw new Declined("conflict", `The phrase ${review.phrase} is reviewed already. Undo that first.`);
}

async function examplesDigest(sql: Sql): Promise<string | null> {
  const [{ digest }] = await sql<[{ digest: string | null }]>`
    select md5(string_agg(id::text, '' order by id)) as digest from skillbus.examples`;
  return digest;
}
