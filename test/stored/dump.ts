// Writes a fixture of today's stored format: node --import tsx test/stored/dump.ts > test/stored/format-N.sql
// A fixture that has been released is never written again.
import { execFileSync } from "node:child_process";
import { startTestPostgres } from "../support/servers.ts";
import { openOn, reminder, user } from "./story.ts";

const postgres = await startTestPostgres();
const system = await openOn(postgres);
const [costly] = await system.platform.owner.sql`
  select id from orders.orders where user_id = ${user.id} and status = 'DELIVERED' and total > 50000`;
await system.send("lease", reminder);
await system.send("refund", {
  id: "e1",
  user,
  invoke: { skill: "refund_order", params: { order_id: costly.id }, confirmed: true },
});
await system.stop();

const dump = execFileSync("pg_dump", ["--inserts", "--no-owner", "--no-privileges", postgres.url], {
  encoding: "utf8",
});
await postgres.stop();
// Comments, and commands that only psql knows.
console.log(
  dump
    .replace(/^(--|\\).*\n/gm, "")
    .replace(/\n{2,}/g, "\n")
    .trim(),
);
