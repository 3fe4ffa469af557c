import { hash, randomBytes } from "node:crypto";
import type { Rejection, User } from "@skillbus/protocol";
import type { Sql } from "./sql.ts";

export interface App {
  name: string;
  keyHash: string;
  /** The scopes it may vouch for; `*` stands for any. */
  scopes: string[];
  mayVerify: boolean;
  userPrefix: string;
  /** Events a minute, for the app and for each of its users. Null is no limit. */
  rate: number | null;
  userRate: number | null;
  revoked: boolean;
}

export const defaultRates = { rate: 60_000, userRate: 120 };

export const newAppKey = () => `sb_${randomBytes(32).toString("base64url")}`;

/** Keys are long and random, so a fast hash is enough. */
export const hashAppKey = (key: string) => hash("sha256", key);

/** Adds an app, or replaces its key and rights. By default it may vouch for no scope and no verification. */
export async function saveApp(
  sql: Sql,
  app: { name: string; key: string } & Partial<Omit<App, "keyHash" | "revoked">>,
): Promise<void> {
  const { name, key, scopes = [], mayVerify = false, userPrefix = "" } = app;
  const { rate = defaultRates.rate, userRate = defaultRates.userRate } = app;
  await sql`
    insert into skillbus.apps (name, key_hash, scopes, may_verify, user_prefix, rate, user_rate)
    values (${name}, ${hashAppKey(key)}, ${scopes}, ${mayVerify}, ${userPrefix}, ${rate}, ${userRate})
    on conflict (name) do update set
      key_hash = excluded.key_hash, scopes = excluded.scopes, may_verify = excluded.may_verify,
      user_prefix = excluded.user_prefix, rate = excluded.rate, user_rate = excluded.user_rate, revoked_at = null`;
}

/** Whether there was such an app. */
export async function revokeApp(sql: Sql, name: string): Promise<boolean> {
  const { count } = await sql`update skillbus.apps set revoked_at = coalesce(revoked_at, now()) where name = ${name}`;
  return count > 0;
}

export async function listApps(sql: Sql): Promise<App[]> {
  const apps = await sql<App[]>`
    select name, key_hash as "keyHash", scopes, may_verify as "mayVerify", user_prefix as "userPrefix",
      rate, user_rate as "userRate", revoked_at is not null as revoked
    from skillbus.apps order by name`;
  return [...apps];
}

/** What an app claims of a user beyond its rights, if anything. */
export function overreach(app: App, user: User | undefined): Rejection | undefined {
  if (!user) return undefined;
  const refuse = (field: string, why: string): Rejection => ({
    code: "not_allowed",
    field,
    message: `${field}: ${why}`,
  });
  if (!user.id.startsWith(app.userPrefix)) return refuse("user.id", `this app's users begin with "${app.userPrefix}"`);
  if (user.verified && !app.mayVerify) return refuse("user.verified", "this app may not vouch for verification");
  const scope = app.scopes.includes("*") ? undefined : user.scopes?.find((name) => !app.scopes.includes(name));
  return scope === undefined ? undefined : refuse("user.scopes", `this app may not grant "${scope}"`);
}
