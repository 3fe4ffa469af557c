import { AppName } from "@skillbus/protocol";
import { UsageError } from "@skillbus/runtime";
import { BUS_USERS_FILE, type Deployment, writeSecretFile } from "@skillbus/setup";
import { listApps, revokeApp } from "@skillbus/store";
import { table } from "./admin/table.ts";
import { withDeployment } from "./owner.ts";

interface Common {
  config: string;
  json?: boolean;
}

interface AddOptions extends Common {
  scopes?: string[];
  verify?: boolean;
  userPrefix?: string;
  rate?: number;
  userRate?: number;
  replace?: boolean;
}

export async function addApp(typed: string, options: AddOptions): Promise<void> {
  const name = appName(typed);
  const { scopes, verify: mayVerify, userPrefix, rate, userRate } = options;
  const limit = (events?: number) => (events === 0 ? null : events);
  const { key, natsUrl } = await changeApps(options, async (deployment) => {
    const taken = (await listApps(deployment.owner.sql)).some((app) => app.name === name);
    if (taken && !options.replace) {
      throw new UsageError(`The app ${name} exists. --replace gives it a new key, and ends the old one.`);
    }
    return deployment.saveApp(name, { scopes, mayVerify, userPrefix, rate: limit(rate), userRate: limit(userRate) });
  });
  console.log(
    options.json ? JSON.stringify({ name, key, natsUrl }) : `SKILLBUS_APP_KEY=${key}\nSKILLBUS_NATS_URL=${natsUrl}`,
  );
  console.error(
    "Keep these now: they are not shown again.\n" +
      "Before the app uses NATS, run `nats-server --signal reload` twice: once to add it, once to connect it (dev does).",
  );
}

export async function removeApp(typed: string, options: Common): Promise<void> {
  const name = appName(typed);
  const found = await changeApps(options, ({ owner }) => revokeApp(owner.sql, name));
  if (!found) throw new UsageError(`There is no app named ${name}.`);
  console.log(options.json ? JSON.stringify({ name, revoked: true }) : `Revoked ${name}.`);
  console.error(
    "Its key and its events are refused from now on. `nats-server --signal reload` ends its subscriptions.",
  );
}

export async function showApps({ config, json }: Common): Promise<void> {
  const stored = await withDeployment(config, ({ owner }) => listApps(owner.sql));
  const apps = stored.map(({ keyHash, ...app }) => app);
  if (json) return console.log(JSON.stringify({ apps }));
  const listed = table(
    apps,
    {
      app: ({ name, revoked }) => (revoked ? `${name} (revoked)` : name),
      "may verify": ({ mayVerify }) => (mayVerify ? "yes" : "no"),
      rate: ({ rate }) => rate ?? "no limit",
      "user rate": ({ userRate }) => userRate ?? "no limit",
      "user prefix": ({ userPrefix }) => userPrefix,
      scopes: ({ scopes }) => scopes.join(","),
    },
    "There are no apps. Add one with `skillbus app add <name>`.",
  );
  console.log(listed);
}

function changeApps<T>({ config }: Common, change: (deployment: Deployment) => Promise<T>): Promise<T> {
  return withDeployment(config, (deployment) =>
    deployment.exclusively(async () => {
      const result = await change(deployment);
      await writeSecretFile(config, BUS_USERS_FILE, await deployment.busUsers());
      return result;
    }),
  );
}

function appName(typed: string): string {
  const { data, error } = AppName.safeParse(typed.toLowerCase());
  if (error) throw new UsageError(`An app's name ${error.issues[0]?.message}.`);
  return data;
}
