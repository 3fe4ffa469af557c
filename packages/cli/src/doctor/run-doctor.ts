import { existsSync } from "node:fs";
import { join } from "node:path";
import { describeError, UsageError } from "@skillbus/runtime";
import { loadEnvFile } from "../env-file.ts";
import { OWNER_FILE, withDeployment } from "../owner.ts";
import type { Checks } from "./check.ts";
import { deploymentChecks } from "./deployment.ts";
import { machineChecks, serverChecks } from "./machine.ts";
import { modelChecks } from "./models.ts";

interface Finding {
  check: string;
  status: "ok" | "warning" | "failed";
  detail: string;
}

export async function runDoctor({ config, json }: { config: string; json?: boolean }): Promise<void> {
  const { env } = process;
  const findings: Finding[] = [];
  function note(check: string, status: Finding["status"], detail: string): void {
    findings.push({ check, status, detail });
    if (!json) console.log(`${status.padEnd(8)}${check.padEnd(18)}${detail.replaceAll("\n", " ")}`);
  }
  const failure = (check: string) => (error: unknown) =>
    note(check, "failed", error instanceof UsageError ? error.message : describeError(error));
  async function run(checks: Checks): Promise<void> {
    for (const [name, check] of Object.entries(checks)) {
      await check().then(
        (found) => (typeof found === "string" ? note(name, "ok", found) : note(name, "warning", found.warning)),
        failure(name),
      );
    }
  }

  await loadEnvFile(join(config, OWNER_FILE), { optional: true, override: true });
  await run(machineChecks(env));
  if (env.DATABASE_URL && env.NATS_URL && (env.SKILLBUS_SECRET || existsSync(join(config, "secret")))) {
    await withDeployment(config, async (deployment) => {
      await run(serverChecks({ ...env, NATS_URL: deployment.adminNatsUrl }));
      await run(await deploymentChecks(deployment));
    }).catch(failure("deployment"));
  } else {
    await run(serverChecks(env));
    if (env.DATABASE_URL || env.NATS_URL) {
      note("permissions", "warning", "Not checked: that needs DATABASE_URL, NATS_URL and setup's folder in --config.");
    }
  }
  await run(modelChecks(env));

  if (json) console.log(JSON.stringify({ findings }));
  if (findings.some(({ status }) => status === "failed")) process.exitCode = 1;
}
