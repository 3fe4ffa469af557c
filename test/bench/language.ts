// node --import tsx test/bench/language.ts
import * as language from "@skillbus/language";
import { clock } from "../../packages/language/src/testing/times.ts";

const readers = {
  times: (text) => language.readTimes(text, clock).map((mention) => language.resolveTime(mention)),
  fold: language.fold,
  numbers: language.readNumbers,
  days: language.readDays,
  ordinals: language.readOrdinals,
  ids: language.readIds,
  mask: language.maskPersonalData,
};

const typical = [
  "Remind me to call the dentist tomorrow at 8am",
  "change the address on A10231 to 9 Harbour Road, Leeds",
  "what's my balance?",
  "every weekday at 7:30 send me my agenda",
  "下周一早上九点提醒我交周报",
  "把订单A10231的收货电话改成13800138000",
];

const runs = [
  "1",
  "1 ",
  "a",
  " ",
  "a-",
  "1-",
  "a@",
  "one ",
  "mon ",
  "at 5 ",
  "3pm x ",
  "in 1h ",
  "一",
  "十点",
  "周一",
  "每",
  "1天",
  "feb 30 9am. ",
];

/** Processor time, so that other work on the machine does not count. */
function microseconds(read, samples, rounds) {
  // The readers remember their last few texts, so each comes in more forms than they keep.
  const texts = [".", "!", "?", "...", "!!"].flatMap((ending) => samples.map((sample) => sample + ending));
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) for (const text of texts) read(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / rounds / texts.length;
}

const rows = Object.entries(readers).map(([reader, read]) => {
  microseconds(read, typical, 400);
  const at = (run, length) => microseconds(read, ["".padEnd(length, run)], 1) / 1000;
  const [slowest] = runs.map((run) => ({ run, ms: at(run, 8000) })).sort((a, b) => b.ms - a.ms);
  return {
    reader,
    "typical µs": microseconds(read, typical, 600).toFixed(1),
    "slowest text": slowest.run,
    "8,000 chars ms": slowest.ms.toFixed(1),
    "32,000 chars ms": at(slowest.run, 32_000).toFixed(1),
  };
});
console.table(rows);
