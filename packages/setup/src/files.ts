import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Secrets } from "./secrets.ts";
import { type Addresses, allServices, settingsOf } from "./services.ts";

export const BUS_USERS_FILE = "nats-users.conf";

export async function writeSecretFile(folder: string, name: string, text: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  await writeFileAtomic(join(folder, name), text, { mode: 0o600 });
  return join(folder, name);
}

/** Unquoted, the one form that Compose, kustomize, systemd and dotenv all read alike. */
export function envFileText(settings: Record<string, string>): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value}\n`)
    .join("");
}

export function writeEnvFiles(folder: string, secrets: Secrets, addresses: Addresses, domains: string[]) {
  return Promise.all(
    allServices(domains).map((service) => {
      const name = typeof service === "string" ? service : `worker-${service.domain}`;
      return writeSecretFile(folder, `${name}.env`, envFileText(settingsOf(service, secrets, addresses)));
    }),
  );
}
