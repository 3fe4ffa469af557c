import { existsSync } from "node:fs";
import { join } from "node:path";
import { connectDatabase, describeError, errorCode, UsageError } from "@skillbus/runtime";
import {
  BUS_USERS_FILE,
  busUsersConfig,
  Deployment,
  openSecrets,
  patiently,
  writeEnvFiles,
  writeSecretFile,
} from "@skillbus/setup";
import type { Domain } from "@skillbus/skill";
import { describeProblem, loadFolder } from "@skillbus/worker";
import { loadBuiltIn } from "./built-in.ts";
import { prepareStore } from "./dev/store.ts";
import { requireFolder } from "./files.ts";
import { connectOwner, readAddresses } from "./owner.ts";

interface Options {
  config: string;
  skills?: string;
  builtIn: string[];
  store?: string;
  replicas?: number;
  wait: number;
  filesOnly?: boolean;
  rotate?: boolean;
  json?: boolean;
}

interface Result {
  domains: string[];
  files: string[];
}

export async function runSetup(options: Options): Promise<void> {
  const { env } = process;
  const addresses = readAddresses(env);
  const domains = await loadDomains(options);
  const secrets = await openSecrets(options.config, env, { create: true });
  const owner = options.filesOnly
    ? connectDatabase(env)
    : await patiently(options.wait * 1000, () => connectOwner(env));
  const deployment = new Deployment(owner, secrets, addresses);
  const work = options.filesOnly
    ? writeFilesAlone(deployment, domains, options)
    : deployment.exclusively(() => setUp(deployment, domains, options));
  const result = await work.finally(owner.close);

  if (options.json) return console.log(JSON.stringify(result));
  console.log(
    `${options.filesOnly ? "Wrote the settings for" : "Set up"} ${result.domains.join(", ") || "no domain"}.`,
  );
  for (const file of result.files) console.log(`  ${file}`);
  console.log(`Have nats-server include ${BUS_USERS_FILE}, and reload it whenever a domain or an app is added.`);
}

async function loadDomains({ skills, builtIn }: Options): Promise<Domain[]> {
  const included = await loadBuiltIn(builtIn);
  if (!skills) return included;
  requireFolder("--skills", skills);
  const { domains, problems } = await loadFolder(skills, included);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new UsageError(errors.map(describeProblem).join("\n"));
  return domains;
}

async function setUp(deployment: Deployment, domains: Domain[], options: Options): Promise<Result> {
  const { config, rotate, replicas } = options;
  const loadStore = options.store ? await prepareStore({ ...options, report: console.error }) : undefined;
  await deployment.prepareDatabase(domains, { rotate }).catch((error) => {
    if (errorCode(error) !== "42501") throw error;
    throw new UsageError(`DATABASE_URL must own the database and be able to create roles: ${describeError(error)}`);
  });
  await loadStore?.(deployment.owner);

  const names = await deployment.domainNames();
  const usersFile = await writeSecretFile(config, BUS_USERS_FILE, await deployment.busUsers());
  const envFiles = await writeEnvFiles(config, deployment.secrets, deployment.addresses, names);
  await deployment.prepareBus({ replicas, waitMs: options.wait * 1000 }).catch((error: Error) => {
    throw new UsageError(
      `${error.message}\nThe database is ready. Start or reload nats-server with JetStream and with ${usersFile} ` +
        "included in its configuration, then run this again.",
    );
  });
  return { domains: names, files: [usersFile, ...envFiles] };
}

async function writeFilesAlone({ secrets, addresses }: Deployment, domains: Domain[], { config }: Options) {
  const names = domains.map(({ name }) => name);
  const files = await writeEnvFiles(config, secrets, addresses, names);
  // Only the database knows the apps, so writing the users again from here would lock them out.
  if (existsSync(join(config, BUS_USERS_FILE)))
    console.error(`Kept ${BUS_USERS_FILE}, which only a full setup updates.`);
  else files.unshift(await writeSecretFile(config, BUS_USERS_FILE, busUsersConfig(secrets, names, [])));
  return { domains: names, files };
}
