import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fold, UsageError } from "@skillbus/skill";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { type Passage, toPassages } from "../src/passages.ts";

const PASSAGES_IN_AN_ANSWER = 3;

/** Words that every question has, and that would otherwise make any passage look like an answer. */
const EMPTY_ENGLISH = new Set(
  `a about am an and any are as at be can could do does for from get have how i if in is it me my of on or our please
   policy policies rule rules s should tell that the there this to was we what when where which who why will with
   work works would you your`.split(/\s+/),
);
const EMPTY_CHINESE = /请问|你们|我们|怎么样?|什么|如何|可以|一下|政策|规定|规则|[的了吗呢吧啊是我你您]/g;

interface Library {
  /** Changes when any file does. */
  stamp: string;
  passages: Passage[];
  index: MiniSearch;
}
const libraries = new Map<string, Library>();

export function policyFolder(env: Record<string, string | undefined>): string {
  const folder = env.SKILLBUS_POLICY_DIR?.trim() || fileURLToPath(new URL("../policies", import.meta.url));
  if (!existsSync(join(folder, "./"))) throw new UsageError(`SKILLBUS_POLICY_DIR: ${folder} is not a folder`);
  return folder;
}

/** The passages that best answer a question. Files are read again whenever one changes. */
export async function searchPolicies(folder: string, question: string): Promise<Passage[]> {
  const { passages, index } = await openLibrary(folder);
  const hits = index.search(question, { boost: { heading: 2 } });
  const best = hits[0]?.score ?? 0;
  return hits
    .filter(({ score }) => score >= best / 2)
    .slice(0, PASSAGES_IN_AN_ANSWER)
    .flatMap(({ id }) => passages[id] ?? []);
}

async function openLibrary(folder: string): Promise<Library> {
  const names = await readdir(folder, { recursive: true });
  const sources = names.filter((name) => /\.(md|markdown)$/i.test(name) && !/(^|[\\/])\./.test(name)).sort();
  const stats = await Promise.all(sources.map((source) => stat(join(folder, source))));
  const stamp = JSON.stringify([sources, stats.map(({ mtimeMs, size }) => [mtimeMs, size])]);
  const known = libraries.get(folder);
  if (known?.stamp === stamp) return known;

  const passages: Passage[] = [];
  for (const source of sources.filter((_, at) => stats[at]?.isFile())) {
    passages.push(...toPassages(source, await readText(folder, source)));
  }
  const index = new MiniSearch({ fields: ["heading", "text"], tokenize: termsOf });
  index.addAll(passages.map((passage, id) => ({ id, ...passage })));
  const library = { stamp, passages, index };
  libraries.set(folder, library);
  return library;
}

async function readText(folder: string, source: string): Promise<string> {
  const bytes = await readFile(join(folder, source));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`The policy file ${source} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** English stems, and pairs of Chinese characters, which need no dictionary of words. */
function termsOf(text: string): string[] {
  const folded = fold(text).replace(EMPTY_CHINESE, " ");
  const pairs = Array.from(folded.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair = ""]) => pair);
  const words = folded.replace(/\p{sc=Han}/gu, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...pairs, ...words.filter((word) => !EMPTY_ENGLISH.has(word)).map((word) => stemmer(word))];
}
