import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { pause, UsageError } from "@skillbus/runtime";

export const run = promisify(execFile);

export interface Server {
  readonly pid: number | undefined;
  /** Resolves, with the end of the server's log, if it ends without being told to. */
  readonly crashed: Promise<string>;
  /** Starts it again after `stop` or `kill`, on the same port and data. */
  start(): Promise<void>;
  stop(): Promise<void>;
  kill(): Promise<void>;
  signal(name: NodeJS.Signals): void;
}

export interface ServerProgram {
  command: string;
  /** One of these must hold `folder`, which is how a server left over from an earlier run is recognised. */
  args: string[];
  folder: string;
  /** What the server logs once it takes clients. */
  ready: RegExp;
  account?: { uid: number; gid: number } | undefined;
  beforeStart?(): Promise<void>;
}

const STOP_MS = 10_000;

/**
 * Runs a server in a process group of its own, so that Ctrl-C reaches us alone and our services can drain first.
 * It ends when this process does, however that happens.
 */
export async function startServer(program: ServerProgram): Promise<Server & { logged(line: RegExp): Promise<string> }> {
  const { command, args, folder, ready, account } = program;
  const pidFile = join(folder, "server.pid");
  let child: ChildProcess | undefined;
  let exited: Promise<unknown> = Promise.resolve();
  let tail = "";
  let onCrash = (_log: string) => {};
  const crashed = new Promise<string>((resolve) => {
    onCrash = resolve;
  });

  function logged(line: RegExp): Promise<string> {
    tail = "";
    const output = child?.stderr;
    return new Promise((resolve, reject) => {
      output?.on("data", function look() {
        const match = line.exec(tail);
        if (!match) return;
        output.off("data", look);
        resolve(match[0]);
      });
      void exited.then(() => reject(new UsageError(`${basename(command)} stopped:\n${tail.trim()}`)));
    });
  }

  async function start(): Promise<void> {
    await endStray(pidFile, folder);
    await program.beforeStart?.();
    const started = spawn(command, args, { detached: true, cwd: "/", stdio: ["ignore", "ignore", "pipe"], ...account });
    await once(started, "spawn").catch((error: Error) => {
      throw new UsageError(`Cannot run ${command}: ${error.message}`);
    });
    // The shell's input closes when this process ends, even by SIGKILL.
    const guard = spawn("/bin/sh", ["-c", 'read -r _; kill -INT "$0"; kill -CONT "$0"', String(started.pid)], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    started.stderr.setEncoding("utf8").on("data", (text) => {
      tail = (tail + text).slice(-8000);
    });
    started.once("exit", () => guard.kill("SIGKILL"));
    exited = once(started, "close");
    child = started;
    await Promise.all([logged(ready), writeFile(pidFile, String(started.pid))]);
    void exited.then(() => child === started && onCrash(`${basename(command)} stopped:\n${tail.slice(-1000).trim()}`));
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    const ending = child;
    child = undefined;
    ending?.kill(signal);
    ending?.kill("SIGCONT");
    const impatience = setTimeout(() => ending?.kill("SIGKILL"), STOP_MS);
    await exited;
    clearTimeout(impatience);
    await rm(pidFile, { force: true });
  }

  await start();
  return {
    get pid() {
      return child?.pid;
    },
    crashed,
    logged,
    start,
    stop: () => end("SIGINT"),
    kill: () => end("SIGKILL"),
    signal: (name) => void child?.kill(name),
  };
}

/** Waits for an earlier run's server to end. Process ids are reused, so its command line must name this folder. */
async function endStray(pidFile: string, folder: string): Promise<void> {
  const pid = Number(await readFile(pidFile, "utf8").catch(() => ""));
  if (!pid) return;
  const deadline = Date.now() + STOP_MS;
  while (signal(pid, 0) && (await commandLine(pid)).includes(folder)) {
    signal(pid, Date.now() < deadline ? "SIGINT" : "SIGKILL");
    await pause(100);
  }
}

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

async function commandLine(pid: number): Promise<string> {
  try {
    return (await run("ps", ["-ww", "-o", "args=", "-p", String(pid)])).stdout;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") return "";
    throw new UsageError(`Process ${pid} may be a server from an earlier run. Stop it, or install ps (procps).`);
  }
}
