import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { openEmbedder } from "@skillbus/embedding";
import { createRouter } from "@skillbus/routing";
import { createLog, readSettings, setting } from "@skillbus/runtime";
import { timed } from "../../../packages/cli/src/evaluate/report.ts";
import { DEFAULT_MODELS } from "../../../packages/embedding/src/open.ts";
import { languageOf } from "../../../packages/recall/src/plain.ts";

const { SKILLBUS_CACHE: cache } = readSettings(process.env, { SKILLBUS_CACHE: setting.cacheFolder(process.env) });
/** Outside the project, so that the peers never become its dependencies. */
const folder = join(cache, "routing-peers");

const run = (command: string, args: string[], input = "") =>
  execFileSync(command, args, { cwd: folder, input, stdio: ["pipe", "pipe", "inherit"], maxBuffer: 2 ** 28 });

/** A library may print lines of its own before the answer. */
const lastLine = (output: Buffer) => JSON.parse(output.toString().trim().split("\n").at(-1));

/** Each takes a set and the texts to route, one at a time, and gives `{ candidates, ms, cpuMs }` for each. */
export const contenders = {
  skillbus: (set, texts) => routeAll(set, texts, {}),
  "skillbus-words": (set, texts) => routeAll(set, texts, { SKILLBUS_EMBEDDING_MODEL: "off" }),
  nlpjs(set, texts) {
    const job = prepare(set, texts);
    if (!existsSync(join(folder, "node_modules")))
      run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"]);
    return lastLine(run(process.execPath, ["nlpjs.js"], job));
  },
  async "semantic-router"(set, texts) {
    const job = prepare(set, texts);
    await (await open({}))?.close();
    if (!existsSync(join(folder, "venv"))) run("python3", ["-m", "venv", "venv"]);
    run("venv/bin/python", ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", "requirements.txt"]);
    return lastLine(run("venv/bin/python", ["semantic.py"], job));
  },
};

const open = (env) => openEmbedder({ SKILLBUS_CACHE: cache, ...env }, createLog("bench", process.env));

async function routeAll({ cards }, texts: string[], env) {
  const embedder = await open(env);
  if (!embedder && !env.SKILLBUS_EMBEDDING_MODEL) throw new Error("The default embedding models could not be had.");
  const route = await createRouter(cards, { embedder });
  // The peers have loaded their models by their first text, too.
  await Promise.all([embedder?.embed(["ready"]), embedder?.english?.embed(["ready"])]);
  const answers = [];
  for (const text of texts) {
    const cpu = process.cpuUsage();
    const [routed, ms] = await timed(() => route({ text, sentAt: "2031-03-05T09:00:00Z", timezone: "UTC" }));
    const { user, system } = process.cpuUsage(cpu);
    answers.push({ ...routed, ms, cpuMs: (user + system) / 1000 });
  }
  await embedder?.close();
  return answers;
}

/** The peers learn from the same texts as skillbus, and use the very model files that it does. */
function prepare({ cards, tuning }, texts: string[]): string {
  cpSync(new URL("peers", import.meta.url), folder, { recursive: true });
  const language = languageOf(tuning[0].text);
  const skills = cards.map(({ name, description, triggers }) => ({
    name,
    examples: [...new Set([description, ...(triggers.length > 0 ? triggers : [name.replaceAll("_", " ")])])],
  }));
  const model = join(cache, "models", DEFAULT_MODELS[language === "en" ? 1 : 0]);
  return JSON.stringify({ skills, texts, language, model, tuning });
}
