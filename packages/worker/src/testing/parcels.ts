import { connectDatabase } from "@skillbus/runtime";
import { defineDomain, defineSkill, defineTool, prepared, sql, z } from "@skillbus/skill";
import { parseSkillFile } from "@skillbus/skill/engine";
import { pgSchema, text, timestamp } from "drizzle-orm/pg-core";
import { startTestPostgres } from "../../../../test/support/servers.ts";
import { pickupYaml } from "../../../skill/src/testing/load.ts";
import { openHarness } from "../harness.ts";
import { setupDomains } from "../setup-domains.ts";

export const entries = pgSchema("parcels").table("entries", {
  note: text().notNull(),
  at: timestamp({ withTimezone: true }),
});
export const insertEntry = prepared(sql`insert into parcels.entries (note) values (${sql.placeholder("note")})`);
export const allEntries = prepared((db) => db.select().from(entries).orderBy(entries.at));

export const addEntry = defineTool({
  name: "add_entry",
  database: true,
  run: ({ note }, { write }) => write(insertEntry, { note }),
});

export const parcels = (...skills) =>
  defineDomain({ name: "parcels", migrations: new URL("migrations", import.meta.url), skills, tools: [addEntry] });

/** A skill named `save_note`, with whatever else the test needs. */
export const saveNote = (more) =>
  defineSkill({
    name: "save_note",
    effect: "write",
    description: "Save a note.",
    parameters: z.object({ note: z.string().default("") }),
    ...more,
  });

export const pickup = (url, edit = (text) => text) =>
  parseSkillFile(edit(pickupYaml).replaceAll("http://127.0.0.1:8090", url), "pickup.yaml").content;

/** Postgres with the parcels domain set up, and harnesses that reach it as a plain role. */
export async function startParcels() {
  const postgres = await startTestPostgres();
  const owner = connectDatabase({ DATABASE_URL: postgres.url });
  await owner.sql`create role parcels_worker login password 'parcels'`;
  await setupDomains(owner, [parcels()], (domain) => `${domain}_worker`);
  const url = Object.assign(new URL(postgres.url), { username: "parcels_worker", password: "parcels" });
  const opened = [];
  function connect(port = url.port, options = {}) {
    const database = connectDatabase({ DATABASE_URL: Object.assign(new URL(url), { port }).href }, options);
    opened.push(database);
    return database;
  }
  const database = connect();
  return {
    postgres,
    owner,
    database,
    connect,
    async open(skills, { over = database, env = {} } = {}) {
      const harness = await openHarness(over, parcels(...[skills].flat()), env);
      opened.unshift(harness);
      return harness;
    },
    /** The notes saved since the last call. */
    takeNotes: async () =>
      (await owner.sql`with gone as (delete from parcels.entries returning *) select note from gone order by at`).map(
        ({ note }) => note,
      ),
    /** Brings forward the moment at which queued runs may go on. */
    skipWaits: () =>
      owner.sql`update skillbus_runs_parcels.runs set state = (state::jsonb - 'resumeAt')::text where status = 'waiting'`,
    async stop() {
      for (const one of opened) await one.close();
      await owner.close();
      await postgres.stop();
    },
  };
}
