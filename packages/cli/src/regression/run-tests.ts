import { existsSync, statSync } from "node:fs";
import { chmod, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { httpClient } from "@skillbus/client";
import { type Environment, UsageError } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { readTests, type SkillTest } from "@skillbus/skill/engine";
import { loadBuiltIn } from "../built-in.ts";
import { startDev } from "../dev/start-dev.ts";
import { stopSignal } from "../signals.ts";
import { builtInAt, counted, inspectFolders, printProblems, shortPath } from "./inspect.ts";
import { Player, type TestResult } from "./play.ts";

interface Options {
  skills?: string;
  builtIn: string[];
  store?: string;
  json?: boolean;
}

const DEPLOYMENT_SETTING = /^(DATABASE_URL$|NATS_URL$|SKILLBUS_)/;
const MACHINE_SETTING = /^SKILLBUS_(MODEL|EMBEDDING_|CACHE|NATS_(SERVER|MIRROR)$|DATABASE$|LOG_LEVEL$|POLICY_DIR$)/;

export async function runTests(paths: string[], options: Options): Promise<void> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing) throw new UsageError(`${missing} does not exist.`);
  const builtIn = await loadBuiltIn(options.builtIn);
  const skills = options.skills ?? (await findSkills(paths, builtIn));

  const readings = await Promise.all(paths.map((path) => readTests(resolve(path))));
  const tests = readings.flatMap(({ content }) => content);
  const broken = readings.flatMap((reading) => reading.problems);
  const found = broken.length > 0 || !skills ? broken : (await inspectFolders([skills], builtIn)).problems;
  const problems = found.filter(({ severity }) => severity === "error");
  if (tests.length + problems.length === 0)
    throw new UsageError(`There is no test in ${paths.join(" or ")}. Test files are named *.test.yaml.`);

  const results = problems.length > 0 ? [] : await playAll(tests, { ...options, skills });
  const passed = results.filter((result) => result.passed).length;
  if (problems.length > 0 || passed < tests.length) process.exitCode = 1;
  if (options.json) console.log(JSON.stringify({ passed, failed: results.length - passed, tests: results, problems }));
  else if (problems.length > 0) printProblems(problems);
  else console.log(`\n${passed} of ${counted(tests.length, "test")} passed.`);
}

/** Looks for the skills under test in `skills` beside the tests, then among the tests, then in `./skills`. */
async function findSkills(paths: string[], builtIn: Domain[]): Promise<string | undefined> {
  const path = paths.find((one) => !builtInAt(one, builtIn));
  if (!path) return undefined;
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const names = await readdir(folder);
  const holdsSkills = names.some(
    (name) =>
      /(?<!\.test|\.config|-lock)\.(ya?ml|ts)$/i.test(name) &&
      !paths.some((one) => resolve(one) === resolve(folder, name)),
  );
  return [join(folder, "skills"), ...(holdsSkills ? [folder] : []), "skills"].find((one) => existsSync(one));
}

async function playAll(tests: SkillTest[], { skills, builtIn, store, json }: Options): Promise<TestResult[]> {
  const signal = stopSignal();
  const player = new Player();
  const data = await mkdtemp(join(tmpdir(), "skillbus-test-"));
  try {
    // Under root, Postgres runs as another user, who must be able to pass through.
    await chmod(data, 0o711);
    const domains = (all: Domain[]) => all.map((domain) => ({ ...domain, standIn: player.standIn }));
    const env = isolated(process.env);
    const dev = await startDev({ data, port: 0, skills, store, builtIn, domains, env, durable: false });
    const client = httpClient({ url: dev.url, key: dev.appKey });
    try {
      const results: TestResult[] = [];
      for (const test of tests) {
        if (signal.aborted) break;
        const result = await player.play(client, test);
        if (!json) print(result, results.at(-1));
        results.push(result);
      }
      return results;
    } finally {
      await client.close();
      await dev.stop();
    }
  } finally {
    await rm(data, { recursive: true, force: true });
  }
}

/** A project's .env may name its real database, or folders that a skill under test would clean. */
function isolated(env: Environment): Environment {
  const kept = Object.entries(env).filter(([name]) => !DEPLOYMENT_SETTING.test(name) || MACHINE_SETTING.test(name));
  return { SKILLBUS_LOG_LEVEL: "error", ...Object.fromEntries(kept) };
}

function print({ name, file, line, passed, differences, reply }: TestResult, previous: TestResult | undefined): void {
  if (file !== previous?.file) console.log(shortPath(file));
  console.log(`  ${passed ? "ok  " : "FAIL"} ${name}`);
  for (const difference of differences) console.log(`       ${shortPath(file)}:${line}: ${difference}`);
  if (reply !== undefined) console.log(`       the reply was: ${JSON.stringify(reply)}`);
}
