import { connectDatabase } from "@skillbus/runtime";
import { parse } from "dotenv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/folders.ts";
import { envFileText, openSecrets, roleOf, settingsOf } from "./index.ts";

const domains = fc.stringMatching(/^[a-z][a-z0-9_]{0,39}$/);
const secrets = await openSecrets(scratchFolder(), {}, { create: true });

it("gives each service of each database its own role, which Postgres does not shorten", () => {
  const service = fc.oneof(
    fc.constantFrom("router", "gateway"),
    fc.record({ domain: fc.oneof(domains, fc.constant("router")) }),
  );
  const pairs = fc.uniqueArray(fc.tuple(fc.string({ minLength: 1, maxLength: 63 }), service), {
    selector: JSON.stringify,
  });
  const property = fc.property(pairs, (all) => {
    const roles = all.map(([database, id]) => roleOf(database, id));
    expect(new Set(roles).size).toBe(all.length);
    for (const role of roles) expect(role).toMatch(/^[a-z0-9_]{1,63}$/);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  "postgres://owner:hunter2@db:5432/shop",
  "postgresql://owner:hunter2@db1:5432,db2:5433/shop?sslmode=require",
  "postgres://owner:hunter2@[::1]:5432/shop",
  "postgres://shop:hunter2@db",
  "postgres://db/shop?user=owner&password=hunter2",
])("sends a service to the owner's server and database, without the owner's password: %s", (databaseUrl) => {
  const addresses = { database: "shop", databaseUrl, natsUrl: "nats://root:hunter2@a:4222, nats://b:4222" };
  const file = envFileText(settingsOf("router", secrets, addresses));
  const { host, port, ssl } = connectDatabase({ DATABASE_URL: databaseUrl }).sql.options;
  const expected = { host, port, ssl, database: "shop", user: "skillbus_shop_router" };
  expect(connectDatabase(parse(file)).sql.options).toMatchObject(expected);
  expect(file).not.toContain("hunter2");
});

it("makes one secret for a folder, however many ask at once, and another for the next folder", async () => {
  const folder = scratchFolder();
  const opened = await Promise.all(Array.from({ length: 8 }, () => openSecrets(folder, {}, { create: true })));
  expect(new Set([...opened, secrets].map(({ adminKey }) => adminKey)).size).toBe(2);
});
