import { defineSkill, z } from "@skillbus/skill";
import { describeBytes } from "../src/sizes.ts";
import { findTarget, readTargets, targetParameter } from "../src/targets.ts";
import { writeArchive } from "../tools/archive.ts";

export const backupData = defineSkill({
  name: "backup_data",
  domain: "ops",
  effect: "write",
  description:
    "Write a compressed archive of a configured target, now. Do NOT use it for a backup at a later time or on a " +
    "schedule (create_task), to restore one, or with a file path.",
  title: { en: "back up data", zh: "备份数据" },
  aliases: ["backup", "back up", "snapshot", "备份"],
  triggers: [
    "back up {target}",
    "back up the {target} now",
    "backup {target}",
    "run a backup of {target}",
    "take a backup of the {target}",
    "make a backup copy of {target}",
    "create a backup for {target}",
    "please start a backup",
    "kick off a backup right away",
    "take a snapshot of {target}",
    "archive the {target} folder",
    "save a copy of {target}",
    "I need {target} backed up",
    "could you back up our data",
    "do a full backup",
    "备份{target}",
    "备份一下{target}",
    "把{target}备份一下",
    "给{target}做个备份",
    "立即备份{target}",
    "马上执行一次备份",
    "帮我备份数据",
    "现在开始备份",
    "为{target}创建快照",
    "把{target}打包存档",
    "请对{target}进行备份",
    "跑一次全量备份",
  ],
  not_for: [
    "he plays as the backup goalkeeper",
    "the traffic is backed up",
    "my friend will back me up",
    "他是个备胎",
    "back up a second, what did you say",
    "I need a backup plan",
    "restore yesterday's backup",
    "从备份恢复数据",
  ],
  scopes: ["admin"],
  idempotent: true,
  timeout: "30m",
  concurrency: 2,
  parameters: z.object({
    target: targetParameter.meta({ ...targetParameter.meta(), words: { default: ["default", "默认"] } }),
  }),
  result: z.object({ target: z.string(), archive: z.string(), bytes: z.int() }),

  check: ({ target }, { env }) => ({ target: findTarget(readTargets(env).backups, target).name }),
  confirm: { en: "I will back up {checked.target} now.", zh: "将立即备份 {checked.target}。" },

  async run({ target: words }, context) {
    const { backups, archiveFolder } = readTargets(context.env);
    const target = findTarget(backups, words);
    return { target: target.name, ...(await writeArchive(target, archiveFolder, context)) };
  },
  reply: ({ result: { target, archive, bytes } }) => ({
    en: `I have backed up ${target} to ${archive} (${describeBytes(bytes)}).`,
    zh: `已把 ${target} 备份到 ${archive}（${describeBytes(bytes)}）。`,
  }),
});
