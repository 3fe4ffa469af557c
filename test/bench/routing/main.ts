// Routing accuracy and speed beside NLP.js and semantic-router, on the even rows of each set:
//   node --import tsx test/bench/routing/main.ts <folder of routing sets> [--sets a,b] [--contenders a,b] [--every N]
import { parseArgs } from "node:util";
import { summarize } from "../../../packages/cli/src/evaluate/report.ts";
import { contenders } from "./contenders.ts";
import { builtInSet, evenRows, oddRows, publicSets } from "./sets.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string" }, contenders: { type: "string" }, every: { type: "string", default: "1" } },
});
if (!positionals[0]) throw new Error("Give the folder whose folders each hold a skills.jsonl and a messages.jsonl.");
const isChosen = (list: string | undefined, name: string) => list?.split(",").includes(name) ?? true;

const sets = await publicSets(positionals[0]);

/** A catalog of any size, for speed alone. Past the skills at hand it repeats them, so words can seldom decide. */
function ofSize(size: number) {
  const taught = sets.filter(({ cards }) => cards[0].triggers.length > 0);
  const pool = taught.flatMap(({ name, cards }) => cards.map((card) => ({ ...card, name: `${name}_${card.name}` })));
  const cards = Array.from({ length: size }, (_, at) => ({ ...pool[at % pool.length] }));
  for (const [at, card] of cards.entries()) card.name += "_".repeat(at / pool.length);
  const names = new Set(cards.map(({ name }) => name));
  const messages = taught.flatMap(({ name, messages }) =>
    messages.filter(({ skill }) => names.has(`${name}_${skill}`)),
  );
  return { name: `${size}-skills`, cards, messages: messages.filter((_, at) => at % 7 === 0), speedOnly: true };
}

const table = [];
for (const set of [...sets, await builtInSet(), ofSize(200), ofSize(2000)]) {
  if (!isChosen(values.sets, set.name)) continue;
  const rows = evenRows(set.messages).filter((_, at) => at % Number(values.every) === 0);
  const tuning = oddRows(set.messages).filter(({ skill }, at) => skill && at % 3 === 0);
  for (const [contender, routeAll] of Object.entries(contenders)) {
    if (!isChosen(values.contenders, contender) || (!sets.includes(set) && !contender.startsWith("skillbus"))) continue;
    const texts = rows.map(({ text }) => text);
    const answers = await routeAll({ ...set, tuning }, texts);
    const marked = answers.map(({ skill, candidates, decidedBy, ms }, at) => {
      const wanted = rows[at].skill;
      const accuracy = wanted
        ? { top1: candidates[0] === wanted, top5: candidates.includes(wanted), routed: decidedBy && skill === wanted }
        : { declined: decidedBy && skill === null };
      const none = { top1: undefined, top5: undefined, routed: undefined, declined: undefined };
      return { ms, marks: { ...none, ...(!set.speedOnly && accuracy), byWords: decidedBy && decidedBy === "words" } };
    });
    const { percent, speed } = summarize(marked, 0);
    // CPU time, over all threads, holds up on a machine that is busy with other work.
    const cpu = summarize(
      answers.map(({ cpuMs }) => ({ ms: cpuMs, marks: {} })),
      0,
    ).speed;
    table.push({
      set: set.name,
      contender,
      ...percent,
      ...speed,
      cpuMedianMs: cpu.medianMs,
      perCpuSecond: cpu.perSecond,
    });
    console.error(JSON.stringify(table.at(-1)));
  }
}
console.table(table);
