import { Command } from "commander";
import { withoutIdempotency } from "./mutant.ts";
import { runChaos } from "./run.ts";

const options = new Command("npm run chaos --")
  .option("--turns <n>", "least number of turns", Number, 50_000)
  .option("--faults <n>", "number of faults", Number, 104)
  .option("--seed <n>", "seed for the load and the faults", Number, 1)
  .option("--kinds <names>", "only these faults", (list) => list.split(","))
  .option("--nats-nodes <n>", "1 or 3", Number, 1)
  .option("--nats-binary <file>", "the nats-server to use")
  .option("--without-idempotency", "run a build that has lost its check for repeats, which must fail")
  .parse()
  .opts();

const { recoveries, megabytes, conserved, turns, statuses, cuts, ...faults } = await runChaos({
  ...options,
  program: options.withoutIdempotency && withoutIdempotency(process.env.SKILLBUS_TEST_PROGRAM),
  durable: true,
  onFault: ({ fault, ms, faults, turns }) => console.error(`${faults}. ${fault}: back in ${ms} ms, ${turns} turns`),
});

const slowest = {};
for (const { fault, ms } of recoveries) slowest[fault] = Math.max(slowest[fault] ?? 0, ms);
const counts = Object.entries(faults).map(([name, ids]) => [
  name,
  ids.length === 0 ? 0 : `${ids.length}: ${ids.slice(0, 5)}`,
]);
console.log({ turns, faults: recoveries.length, cuts, statuses, ...Object.fromEntries(counts), conserved });
console.log({ "slowest recovery, ms": slowest, "largest service, MB": Math.round(megabytes) });

const sound = conserved && Object.values(faults).every((ids) => ids.length === 0);
process.exit(sound && Math.max(...Object.values(slowest)) <= 10_000 && megabytes <= 300 ? 0 : 1);
