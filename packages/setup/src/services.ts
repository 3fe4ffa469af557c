import { hash } from "node:crypto";
import { busUsers, domainKey } from "@skillbus/protocol";
import type { Secrets } from "./secrets.ts";

export type ServiceId = "router" | "gateway" | { domain: string };

export interface Addresses {
  /** The database's name. */
  database: string;
  /** The owner's URL, from which each service's is made. PGlite has none. */
  databaseUrl?: string | undefined;
  natsUrl: string;
}

export function allServices(domains: string[]): ServiceId[] {
  return ["router", "gateway", ...domains.map((domain) => ({ domain }))];
}

export function busUserOf(service: ServiceId): string {
  return typeof service === "string" ? busUsers[service] : busUsers.worker(service.domain);
}

/** Roles belong to the whole server, so they carry the database's name, within Postgres's 63 characters. */
export function roleOf(database: string, service: ServiceId): string {
  const tag = /^[a-z0-9]{1,10}$/.test(database) ? database : hash("sha256", database).slice(0, 10);
  return `skillbus_${tag}_${typeof service === "string" ? service : `w_${service.domain}`}`;
}

/** All that a service needs to start, and no other service's secret. */
export function settingsOf(service: ServiceId, secrets: Secrets, addresses: Addresses): Record<string, string> {
  const user = busUserOf(service);
  const role = roleOf(addresses.database, service);
  const settings: Record<string, string> = {
    NATS_URL: natsUrlAs(addresses.natsUrl, user, secrets.busPassword(user)),
  };
  if (addresses.databaseUrl) settings.DATABASE_URL = databaseUrlAs(addresses, role, secrets.rolePassword(role));
  if (service === "router") return { ...settings, SKILLBUS_SIGNING_KEY: secrets.signingKey };
  if (service === "gateway") return { ...settings, SKILLBUS_ADMIN_KEY: secrets.adminKey };
  return {
    ...settings,
    SKILLBUS_DOMAIN: service.domain,
    SKILLBUS_DOMAIN_KEY: domainKey(secrets.signingKey, service.domain),
  };
}

export function natsUrlAs(list: string, username: string, password: string): string {
  return list
    .split(",")
    .map((url) => Object.assign(new URL(url), { username, password }).href)
    .join(",");
}

export function hasCredentials(natsUrl: string): boolean {
  return natsUrl.includes("@");
}

/** Not by `URL`, which cannot read the lists of hosts that Postgres allows. */
function databaseUrlAs({ databaseUrl = "", database }: Addresses, role: string, password: string): string {
  const [, hosts, query] = databaseUrl.match(/^\w+:\/\/(?:[^/?]*@)?([^/?]*)[^?]*\??(.*)$/) ?? [];
  const options = new URLSearchParams(query);
  for (const ownersOwn of ["user", "password"]) options.delete(ownersOwn);
  const rest = options.size > 0 ? `?${options}` : "";
  // The database is always named, because it defaults to the user's name.
  return `postgres://${role}:${password}@${hosts}/${encodeURIComponent(database)}${rest}`;
}
