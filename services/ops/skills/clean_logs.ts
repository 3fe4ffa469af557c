import { rm } from "node:fs/promises";
import { defineSkill, z } from "@skillbus/skill";
import { describeBytes } from "../src/sizes.ts";
import { findTarget, readTargets, targetParameter } from "../src/targets.ts";
import { folderOf } from "../tools/folder.ts";
import { oldLogs } from "../tools/logs.ts";

export const cleanLogs = defineSkill({
  name: "clean_logs",
  domain: "ops",
  effect: "irreversible",
  description:
    "Delete the log files of a configured target that are older than a number of days. Do NOT use it to read " +
    "logs, to delete anything else, to see how full a disk is (check_disk_space), or with a file path.",
  title: { en: "delete old logs", zh: "清理旧日志" },
  aliases: ["clean logs", "purge logs", "log cleanup", "清理日志", "删除日志"],
  triggers: [
    "clean up {target} logs older than {older_than_days} days",
    "delete logs older than {older_than_days} days from {target}",
    "purge the {target} logs older than {older_than_days} days",
    "remove log files over {older_than_days} days old in {target}",
    "clear out old logs on {target}",
    "prune the logs, keep the last {older_than_days} days",
    "wipe logs from more than {older_than_days} days ago",
    "get rid of the old log files",
    "trim the {target} logs",
    "please clean the logs",
    "run a log cleanup on {target}",
    "free some space by deleting old logs",
    "keep only {older_than_days} days of logs",
    "could you tidy up stale logs",
    "清理{target}里{older_than_days}天前的日志",
    "删除{target}超过{older_than_days}天的日志",
    "把{older_than_days}天以前的日志删掉",
    "清理一下日志",
    "清除{target}的旧日志",
    "日志只保留最近{older_than_days}天",
    "帮我清掉过期日志",
    "把老的日志文件删了",
    "日志太多了，清一清",
    "请执行日志清理",
    "删点旧日志腾空间",
  ],
  not_for: [
    "I can't log in",
    "log me out",
    "show me the error logs",
    "clean the kitchen",
    "我登录不上",
    "看一下错误日志",
  ],
  scopes: ["admin"],
  after: ["backup_data"],
  idempotent: true,
  timeout: "10m",
  concurrency: 1,
  parameters: z.object({
    // "Clean the logs" names the target called logs. If there is none, the refusal lists those that exist.
    target: targetParameter.meta({ ...targetParameter.meta(), words: { logs: ["logs", "log", "日志"] } }),
    older_than_days: z
      .int()
      .min(1)
      .max(36_500)
      .meta({
        description: "Only files last written more than this many days ago.",
        label: { en: "age in days", zh: "天数" },
        ask: { en: "Older than how many days?", zh: "要清理多少天以前的日志？" },
      }),
  }),
  result: z.object({ target: z.string(), files: z.int(), bytes: z.int() }),

  async check({ target: words, older_than_days }, { env, now }) {
    const target = findTarget(readTargets(env).logs, words);
    let files = 0;
    for await (const _ of oldLogs(await folderOf(target), older_than_days, now)) files += 1;
    return { target: target.name, files };
  },
  pin: { target: "$checked.target" },
  confirm: {
    en: "I will permanently delete the log files in {checked.target} that are more than {older_than_days} days old ({checked.files} found).",
    zh: "将永久删除 {checked.target} 中 {older_than_days} 天以前的日志文件（共 {checked.files} 个）。",
  },

  async run({ target: words, older_than_days }, { env, now, signal }) {
    const target = findTarget(readTargets(env).logs, words);
    const deleted = { target: target.name, files: 0, bytes: 0 };
    for await (const { path, bytes } of oldLogs(await folderOf(target), older_than_days, now)) {
      signal.throwIfAborted();
      await rm(path, { force: true });
      deleted.files += 1;
      deleted.bytes += bytes;
    }
    return deleted;
  },
  reply: ({ result: { target, files, bytes } }) => ({
    en: `I have deleted ${files} log ${files === 1 ? "file" : "files"} from ${target}, freeing ${describeBytes(bytes)}.`,
    zh: `已从 ${target} 删除 ${files} 个日志文件，释放 ${describeBytes(bytes)}。`,
  }),
});
