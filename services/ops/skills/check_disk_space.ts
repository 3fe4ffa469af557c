import { existsSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { defineSkill, z } from "@skillbus/skill";
import { describeBytes } from "../src/sizes.ts";
import { findTarget, readTargets, type Target, targetParameter } from "../src/targets.ts";

const Disk = z.object({ target: z.string(), total_bytes: z.number(), free_bytes: z.number(), used_percent: z.int() });

export const checkDiskSpace = defineSkill({
  name: "check_disk_space",
  domain: "ops",
  effect: "read",
  description:
    "Tell how full the disk of a configured target is, or of every target. Do NOT use it to free space " +
    "(clean_logs), for a product's stock (check_stock), or with a file path.",
  title: { en: "check disk space", zh: "查看磁盘空间" },
  aliases: ["disk space", "disk usage", "free space", "磁盘空间", "硬盘容量"],
  triggers: [
    "check disk space",
    "check the disk space on {target}",
    "how much disk space is left",
    "how much free space does {target} have",
    "how full is the disk",
    "show disk usage for {target}",
    "are we running out of storage",
    "is the server's drive full",
    "how much storage are we using",
    "is there room left on the volume",
    "what's the remaining disk capacity",
    "how many gigabytes are free",
    "give me a disk usage report",
    "could you look at the server's storage",
    "查看磁盘空间",
    "查一下{target}的磁盘空间",
    "磁盘还剩多少",
    "硬盘满了吗",
    "服务器还有多少空间",
    "看看{target}的磁盘使用率",
    "存储空间够不够",
    "检查一下硬盘容量",
    "磁盘占用情况怎么样",
    "还有多少可用空间",
    "是不是快没空间了",
  ],
  not_for: ["tell me about outer space", "is there a parking space", "太空有多大", "还有停车位吗"],
  scopes: ["admin"],
  idempotent: true,
  parameters: z.object({ target: targetParameter.optional() }),
  result: z.object({
    disks: z.array(Disk),
    missing: z.array(z.string()).describe("Targets whose folder does not exist on the worker."),
  }),

  async run({ target }, { env }) {
    const { backups, logs } = readTargets(env);
    const all = [...backups, ...logs.filter((log) => !backups.some(({ name }) => name === log.name))];
    const wanted = target ? [findTarget(all, target)] : all;
    const present = wanted.filter(({ path }) => existsSync(path));
    const missing = wanted.filter((one) => !present.includes(one)).map(({ name }) => name);
    return { disks: await Promise.all(present.map(measure)), missing };
  },
  reply({ result: { disks, missing } }, format) {
    const lines = disks.map(({ target, used_percent, ...disk }) => {
      const [free, total] = [describeBytes(disk.free_bytes), describeBytes(disk.total_bytes)];
      return format.pick({
        en: `${target}: ${free} free of ${total} (${used_percent}% used)`,
        zh: `${target}：共 ${total}，可用 ${free}（已用 ${used_percent}%）`,
      });
    });
    lines.push(
      ...missing.map((name) => format.pick({ en: `${name}: its folder is missing`, zh: `${name}：文件夹不存在` })),
    );
    return lines.join("\n") || { en: "No target is configured.", zh: "目前没有配置任何目标。" };
  },
  remember: {
    from: "$result.disks",
    param: "target",
    id: "{item.target}",
    label: "{item.target}",
    summary: { en: "{item.target}: {item.used_percent}% used", zh: "{item.target}：已用 {item.used_percent}%" },
  },
});

/** As `df` counts: blocks reserved for root are neither used nor free. */
async function measure(target: Target): Promise<z.infer<typeof Disk>> {
  const { bsize, blocks, bfree, bavail } = await statfs(target.path);
  const used = blocks - bfree;
  const used_percent = used && Math.ceil((100 * used) / (used + bavail));
  return { target: target.name, total_bytes: blocks * bsize, free_bytes: bavail * bsize, used_percent };
}
