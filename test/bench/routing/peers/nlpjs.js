// Reads a job on stdin, and prints the best five skills and the time taken for each of its texts.
import { json } from "node:stream/consumers";
import nlp from "node-nlp";

const { skills, texts, language } = await json(process.stdin);
const manager = new nlp.NlpManager({
  languages: [language],
  autoSave: false,
  nlu: { log: false, useNoneFeature: false },
});
for (const { name, examples } of skills) for (const example of examples) manager.addDocument(language, example, name);
await manager.train();

const answers = [];
for (const text of texts) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const { classifications } = await manager.classify(language, text);
  const candidates = classifications.slice(0, 5).map(({ intent }) => intent);
  const { user, system } = process.cpuUsage(cpu);
  answers.push({ candidates, ms: performance.now() - start, cpuMs: (user + system) / 1000 });
}
console.log(JSON.stringify(answers));
