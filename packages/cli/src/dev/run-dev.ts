import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { tuneHeap, UsageError } from "@skillbus/runtime";
import { envFileText, writeSecretFile } from "@skillbus/setup";
import getPort from "get-port";
import { stopSignal } from "../signals.ts";
import { type Dev, startDev } from "./start-dev.ts";

interface Options {
  port: number;
  data: string;
  store?: string;
  skills?: string;
  builtIn: string[];
  json?: boolean;
}

export async function runDev({ json, ...options }: Options): Promise<void> {
  const atPrompt = !json && process.stdin.isTTY && process.stdout.isTTY;
  const env = { ...process.env, SKILLBUS_LOG_LEVEL: process.env.SKILLBUS_LOG_LEVEL || (atPrompt ? "warn" : "info") };
  const { port } = options;
  if (port !== 0 && (await getPort({ host: "127.0.0.1", port })) !== port) {
    throw new UsageError(`Port ${port} is not free. Stop the program that uses it, or choose another with --port.`);
  }
  tuneHeap();
  if (!json) console.error("Starting skillbus…");
  const dev = await startDev({ ...options, env, report: console.error });
  const signal = stopSignal();

  const { url, natsUrl, appKey, adminKey, platform } = dev;
  const access = {
    SKILLBUS_URL: url,
    SKILLBUS_APP_KEY: appKey,
    SKILLBUS_ADMIN_KEY: adminKey,
    SKILLBUS_NATS_URL: natsUrl,
  };
  const accessFile = await writeSecretFile(options.data, "app.env", envFileText(access));
  console.log(json ? JSON.stringify({ url, natsUrl, appKey, adminKey }) : banner(dev, options, accessFile));
  const crashes = [platform.database.server, ...platform.nats].flatMap((server) => server?.crashed ?? []);
  const left = atPrompt ? chat(dev, options, signal) : once(signal, "abort");
  const crash = await Promise.race([...crashes, left.then(() => undefined)]).finally(dev.stop);
  if (crash) throw new UsageError(`${crash}\nNothing is lost: start again to carry on.`);
}

function banner({ url, adminKey, platform }: Dev, { data, skills }: Options, accessFile: string): string {
  return [
    `skillbus is running on ${platform.database.kind}, with its data in ${data}`,
    `  Console  ${url}/#key=${adminKey}`,
    `  API      ${url}/openapi.json`,
    `  Keys     ${accessFile} (in another terminal: set -a; . ${resolve(accessFile)})`,
    ...(!skills && existsSync("skills")
      ? ["  The folder ./skills is not served. To serve it, add --skills skills."]
      : []),
    "",
  ].join("\n");
}

async function chat({ url, appKey }: Dev, { builtIn, store }: Options, signal: AbortSignal): Promise<void> {
  const { runChat } = await import("../chat/prompt.ts");
  const suggestions = [
    ...(builtIn.includes("tasks") ? ["明天早上八点提醒我开会", "what are my tasks?"] : []),
    ...(builtIn.includes("queries") && builtIn.includes("orders") && !store ? ["show my orders"] : []),
    "what can you do?",
  ];
  await runChat({ url, key: appKey, user: { id: "demo", verified: true, scopes: ["admin"] }, suggestions, signal });
}
