import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { Command } from "commander";
import { chartOf } from "./chart.ts";
import { copies } from "./copies.ts";
import { contenders, durableTurn } from "./durable-turn.ts";
import { flakyTools } from "./flaky-tools.ts";
import { growth } from "./growth.ts";
import { interfaces } from "./interfaces.ts";
import { mixedDay } from "./mixed-day.ts";
import { moreSkills } from "./more-skills.ts";
import { installPeers } from "./peers.ts";

const parts = { turn: durableTurn, copies, interfaces, day: mixedDay, growth, skills: moreSkills, flaky: flakyTools };

const command = new Command("npm run bench --")
  .argument("[parts...]", `any of ${Object.keys(parts).join(", ")}`, ["turn"])
  .option("--only <names>", `for turn, some of ${Object.keys(contenders).join(",")}`, (list) => list.split(","))
  .option("--rounds <n>", "rounds for each contender", Number, 3)
  .option("--seconds <n>", "length of each measurement", Number, 10)
  .option("--chart <file>", "for turn, also draw turns a second as SVG")
  .parse();
const options = command.opts();
const [chosen] = command.processedArgs;

const canRunPeers = process.platform === "linux" && Number.parseInt(process.versions.node, 10) >= 22;
const names = options.only ?? Object.keys(contenders).filter((name) => canRunPeers || !contenders[name].peer);
if (!canRunPeers) console.error("The peers need Linux and Node 22 or later, so skillbus runs alone.");

const hasWayOut = Object.values(networkInterfaces()).some((addresses) => addresses.some(({ internal }) => !internal));
if (chosen.includes("turn") && names.some((name) => contenders[name].peer) && hasWayOut) {
  // Restate's server looks for updates when it starts, so everything runs where only loopback exists.
  installPeers();
  const isolate = process.getuid() === 0 ? ["--net"] : ["--net", "--map-current-user", "--keep-caps"];
  const again = [
    "sh",
    "-c",
    'ip link set lo up && exec "$@"',
    "sh",
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  ];
  process.exit(spawnSync("unshare", [...isolate, ...again], { stdio: "inherit" }).status ?? 1);
}

for (const part of chosen) {
  const rows = await parts[part]({ ...options, names });
  if (part === "turn" && options.chart) writeFileSync(options.chart, chartOf(rows, "turns/s"));
  const rounded = (row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toPrecision(3))]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded(row)])));
}
