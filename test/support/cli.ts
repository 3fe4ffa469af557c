import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Environment } from "@skillbus/runtime";
import { testEnvironment } from "./environment.ts";
import { scratchFolder } from "./folders.ts";

export interface CliOptions {
  env?: Environment;
  /** By default an empty folder, so that no .env is read. */
  cwd?: string;
  /** A built main.js. By default SKILLBUS_TEST_PROGRAM, which `npm test` sets, or else the source. */
  program?: string;
}

const source = fileURLToPath(new URL("../../packages/cli/src/main.ts", import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

export function spawnCli(args: string[], options: CliOptions = {}) {
  const { env, cwd = scratchFolder(), program = process.env.SKILLBUS_TEST_PROGRAM } = options;
  const entry = program ? [program] : ["--import", tsx, source];
  const child = spawn(process.execPath, [...entry, ...args], { cwd, env: testEnvironment(env) });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A test that fails before its own cleanup must not leave the program running.
  const guard = spawn("/bin/sh", ["-c", 'read -r _; kill -9 "$0"', String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.once("exit", () => guard.kill("SIGKILL"));
  const exited = once(child, "close").then(([code]) => code as number | null);

  /** Resolves with the stream's text once it matches, and rejects if the program ends first. */
  function printed(name: "stdout" | "stderr", pattern: RegExp) {
    return new Promise<string>((resolve, reject) => {
      const look = () => {
        if (!pattern.test(output[name])) return;
        child[name].off("data", look);
        resolve(output[name]);
      };
      child[name].on("data", look);
      look();
      void exited.then(() => reject(new Error(`skillbus ${args.join(" ")} ended:\n${output.stderr.slice(-2000)}`)));
    });
  }

  function end(signal: NodeJS.Signals) {
    child.kill(signal);
    child.kill("SIGCONT");
    return exited;
  }

  return { child, output, exited, printed, stop: () => end("SIGTERM"), kill: () => end("SIGKILL") };
}

/** Runs `skillbus` to its end. */
export async function runCli(args: string[], { input, ...options }: CliOptions & { input?: string | Uint8Array } = {}) {
  const { child, output, exited } = spawnCli(args, options);
  child.stdin.on("error", () => {}).end(input);
  return { code: await exited, ...output };
}
