import { type Advert, AdvertAnswer, subjects } from "@skillbus/protocol";
import { type Runtime, readMessage } from "@skillbus/runtime";
import type { Edition } from "./library.ts";
import type { Loader } from "./loader.ts";

const ANSWER_WITHIN_MS = 3000;
/** Half of what NATS carries by default. Cards that do not fit are wanted again, and go in the next advert. */
const CARD_BYTES = 512 * 1024;

/** Advertises until a router wants nothing more. Returns whether the routers now have the domain as it stands. */
export async function advertise({ bus, database }: Runtime, domain: string, loader: Loader): Promise<boolean> {
  let wanted = new Set<string>();
  let asked = "";
  for (;;) {
    const offered = await withTables(database, loader.library.offered);
    const advert: Advert = {
      digests: offered.map(({ digest }) => digest),
      cards: fitting(offered, wanted),
      isEdit: loader.library.hasAccepted,
      ...loader.storedReport,
    };
    const reply = await bus.nats.request(subjects.advert(domain), JSON.stringify(advert), {
      timeout: ANSWER_WITHIN_MS,
    });
    const answer = readMessage(AdvertAnswer, reply);
    if (!answer) return false;

    if (answer.refused.length > 0) loader.refuse(answer.refused);
    else if (answer.wanted.length === 0) loader.library.accept();
    if (answer.stored) await loader.takeStored(answer.stored);
    if (answer.refused.length + answer.wanted.length === 0 && !answer.stored) return true;

    // The same answer twice means that asking again now would change nothing.
    if (asked === reply.string()) return false;
    asked = reply.string();
    wanted = new Set(answer.wanted);
  }
}

function fitting(offered: Edition[], wanted: Set<string>): Advert["cards"] {
  let bytes = 0;
  return offered
    .filter(({ digest }) => wanted.has(digest))
    .map(({ skill }) => skill.card)
    .filter((card, index) => {
      bytes += Buffer.byteLength(JSON.stringify(card));
      return index === 0 || bytes <= CARD_BYTES;
    });
}

/** Leaves out the skills whose tables are missing or closed to the worker's role. */
async function withTables({ sql, role }: Runtime["database"], editions: Edition[]): Promise<Edition[]> {
  const needed = [...new Set(editions.flatMap(({ skill }) => skill.needsTables))];
  if (needed.length === 0) return editions;
  const rows = await sql<{ name: string }[]>`
    select name from unnest(${needed}::text[]) as name
    join pg_namespace n on n.nspname = split_part(name, '.', 1)
    join pg_class c on c.relnamespace = n.oid and c.relname = split_part(name, '.', 2)
    where has_table_privilege(coalesce(${role ?? null}, current_user), c.oid, 'select')`;
  const readable = new Set(rows.map(({ name }) => name));
  return editions.filter(({ skill }) => skill.needsTables.every((name) => readable.has(name)));
}
