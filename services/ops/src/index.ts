import { defineDomain } from "@skillbus/skill";
import { backupData } from "../skills/backup_data.ts";
import { checkDiskSpace } from "../skills/check_disk_space.ts";
import { cleanLogs } from "../skills/clean_logs.ts";
import { readTargets } from "./targets.ts";

export const ops = defineDomain({
  name: "ops",
  skills: [backupData, cleanLogs, checkDiskSpace],
  checkSettings: readTargets,
  tests: new URL("../skills", import.meta.url),
});
