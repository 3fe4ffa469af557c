import { mkdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { Refusal, UsageError, z } from "@skillbus/skill";

export interface Target {
  name: string;
  path: string;
}

export interface Targets {
  /** The first is the default. */
  backups: Target[];
  /** Kept apart from `backups`, because some databases keep their data in files named `.log`. */
  logs: Target[];
  archiveFolder: string;
}

type Environment = Record<string, string | undefined>;

export const targetParameter = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .meta({
    description: "The name of a configured target. Never a path.",
    label: { en: "target", zh: "目标" },
    candidates: { skill: "check_disk_space" },
    ask: { en: "Which target?", zh: "要操作哪个目标？" },
  });

export function readTargets(env: Environment): Targets {
  const backups = readList(env, "SKILLBUS_BACKUP_TARGETS") ?? inDataFolder(env, "files");
  const logs = readList(env, "SKILLBUS_LOG_TARGETS") ?? inDataFolder(env, "logs");
  const archiveFolder =
    env.SKILLBUS_BACKUP_DIR?.trim() || (env.SKILLBUS_DATA ? join(env.SKILLBUS_DATA, "backups") : "");
  if (backups.length > 0 && !archiveFolder) throw new UsageError("SKILLBUS_BACKUP_DIR is not set.");
  return { backups, logs, archiveFolder };
}

/** A user's words only ever choose among names. They never become part of a path. */
export function findTarget(targets: Target[], words: string): Target {
  const wanted = words.normalize("NFKC").toLowerCase();
  const target = targets.find(({ name }) => name === wanted) ?? (wanted === "default" ? targets[0] : undefined);
  if (target) return target;

  const names = [...new Set(targets.map(({ name }) => name))].join(", ");
  const message = {
    en: `There is no target called "${words}" for this. ${names ? `You can use: ${names}.` : "None is configured."}`,
    zh: `这项操作没有名为“${words}”的目标。${names ? `可用的有：${names}。` : "目前没有配置任何目标。"}`,
  };
  throw new Refusal("unknown_target", message, { param: "target" });
}

/** `dev` gets a folder of its own to try things on. Its data folder as a whole holds keys, and is no target. */
function inDataFolder({ SKILLBUS_DATA }: Environment, name: string): Target[] {
  if (!SKILLBUS_DATA) return [];
  const path = join(SKILLBUS_DATA, name);
  mkdirSync(path, { recursive: true });
  return [{ name, path }];
}

function readList(env: Environment, setting: string): Target[] | undefined {
  const entries = env[setting]?.split(",").filter((entry) => entry.trim());
  if (!entries?.length) return undefined;
  const targets = entries.map((entry) => {
    const [, name, path] = entry.trim().match(/^([\p{L}\p{N}_-]+)\s*=\s*(.+)$/u) ?? [];
    if (name && path && isAbsolute(path)) return { name: name.normalize("NFKC").toLowerCase(), path };
    throw new UsageError(`${setting}: "${entry}" must look like name=/absolute/path, with commas between targets`);
  });
  const repeated = targets.find(({ name }, index) => targets.findIndex((other) => other.name === name) < index);
  if (repeated) throw new UsageError(`${setting}: names "${repeated.name}" twice`);
  return targets;
}
