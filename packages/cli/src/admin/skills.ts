import type { Metrics, Stage } from "@skillbus/operations/client";
import { duration, percent } from "@skillbus/operations/format";
import { Command } from "commander";
import { ask } from "./ask.ts";
import { localTime, table } from "./table.ts";

const WINDOW = ["--window <length>", "how far back to count, such as 30m, 24h or 7d", "24h"] as const;
const VERSION = ["--skill-version <version>", "which version (default: the newest)"] as const;

const metricColumns = {
  turns: (row: Metrics) => row.turns,
  accuracy: (row: Metrics) => percent(row.triggerAccuracy),
  success: (row: Metrics) => percent(row.successRate),
  fallback: (row: Metrics) => percent(row.fallbackRate),
  p50: (row: Metrics) => duration(row.p50Ms),
  p95: (row: Metrics) => duration(row.p95Ms),
  retries: (row: Metrics) => row.retries,
  "model calls": (row: Metrics) => row.modelCalls,
  tokens: (row: Metrics) => row.inputTokens + row.outputTokens,
};

const skills = new Command("skills")
  .description("list every skill version with its stage, breaker and metrics")
  .option(...WINDOW)
  .action(({ window }: { window: string }, command: Command) =>
    ask(
      command,
      (client) => client.skills(window),
      ({ skills }) =>
        table(
          skills.flatMap(({ name, breaker, versions }) =>
            versions.map((one) => ({ name, breaker, ...one, ...one.metrics })),
          ),
          {
            skill: (row) => row.name,
            version: (row) => row.version,
            stage: (row) => (row.presence === "served" ? row.stage : `${row.stage} (${row.presence})`),
            breaker: (row) => row.breaker,
            ...metricColumns,
          },
          "No worker has advertised a skill.",
        ),
    ),
  );

const metrics = new Command("metrics")
  .description("show metrics over time, for one skill or for all turns")
  .argument("[skill]")
  .option(...WINDOW)
  .option(VERSION[0], "one version (default: all)")
  .action((skill: string | undefined, options: { window: string; skillVersion?: string }, command: Command) =>
    ask(
      command,
      (client) => client.series({ skill, window: options.window, version: options.skillVersion }),
      ({ points }) =>
        table(
          points.filter(({ turns, done, failed }) => turns + done + failed > 0),
          { from: (point) => localTime(point.at), ...metricColumns },
          "Nothing happened in this window.",
        ),
    ),
  );

const stage = new Command("stage")
  .description("move a skill to a stage, or show how it stands against its next gate")
  .argument("<skill>")
  .argument("[stage]", "off, shadow, 5, 50 or live", (text) => text.toLowerCase().replace(/%$/, ""))
  .option(...VERSION)
  .option("--force", "skip the gates; the audit log records that")
  .action(
    (name: string, to: Stage | undefined, options: { skillVersion?: string; force?: boolean }, command: Command) =>
      to
        ? ask(
            command,
            (client) => client.setStage(name, { stage: to, version: options.skillVersion, force: options.force }),
            ({ version }) =>
              to === "off" ? `Every version of ${name} is off.` : `${name} ${version} is now at stage ${to}.`,
          )
        : ask(
            command,
            (client) => client.rollout(name, options.skillVersion),
            ({ card, stage, next, checks }) =>
              [
                `${name} ${card.version} is at stage ${stage}.${next ? ` To reach ${next}:` : ""}`,
                ...checks.map(({ state, detail }) => `  ${state.padEnd(8)}${detail}`),
              ].join("\n"),
          ),
  );

export const skillCommands = [skills, metrics, stage];
