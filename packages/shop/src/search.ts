import { type Context, idKey, prepared } from "@skillbus/skill";
import { type SQL, sql } from "drizzle-orm";
import type { Product } from "./product.ts";
import { searchWords } from "./words.ts";

interface Match {
  product: Product;
  isSku: boolean;
  words: string[];
}

/** Words that introduce a name or a detail without being part of it. */
const FILLER = /^(?:an?|the|some)\s|\b(?:size|colou?r|model|in|with)\b|[的子款]/gi;
const SKU_LABEL = /^(?:(?:sku|item|product)[\s:：]+|货号[\s:：]*)/i;

const KIND_LETTERS = 4;

const isSku = sql`key in (${sql.placeholder("key")}, ${sql.placeholder("bareKey")})`;
const wanted = sql`string_to_array(${sql.placeholder("words")}, ' ')`;

const selectWhere = (condition: SQL) =>
  prepared<Match[]>(sql`
    select json_build_object('sku', sku, 'name', name, 'price', price, 'stock', stock) as product,
           ${isSku} as "isSku", words
    from orders.shelf
    where ${condition}
    order by "isSku" desc, cardinality(array(select unnest(words) intersect select unnest(${wanted}))) desc,
             cardinality(words), name
    limit 200`);

const selectByWords = selectWhere(sql`${isSku} or words && ${wanted}`);
/** Reads every product, so it runs only when the indexed search has found none. */
const selectByLetters = selectWhere(sql`strpos(array_to_string(words, ''), ${sql.placeholder("letters")}) > 0`);

/** The products that fit the text equally well, and when none does, those worth mentioning. */
export async function searchProducts(
  text: string,
  { query }: Pick<Context, "query">,
): Promise<{ best: Product[]; similar: Product[] }> {
  const words = searchWords(text.replace(FILLER, " "));
  const values = { key: idKey(text), bareKey: idKey(text.replace(SKU_LABEL, "")), words: words.join(" ") };
  const matches = await query(selectByWords, values);
  const best = bestOf(matches, words);
  if (best.length > 0) return { best: productsOf(best), similar: [] };

  // Stemming drops a last e from "smartphone" and keeps it in "phone".
  const letters = words.join("").replace(/e$/, "");
  const loose = /^[a-z]{4,}$/.test(letters) ? await query(selectByLetters, { ...values, letters }) : [];
  const respaced = loose.filter((match) => isSpacedOtherwise(match, letters));
  const similar = loose.length > 0 ? loose : matches.filter((match) => isOfKind(match, words.at(-1) ?? ""));
  return { best: productsOf(respaced), similar: productsOf(similar) };
}

/** A name's last word says what the thing is, in both languages. Its first letters will do, since the rest may hold a typo. */
function isOfKind({ words }: Match, kind: string): boolean {
  return !/\d/.test(kind) && words.some((word) => word.slice(0, KIND_LETTERS) === kind.slice(0, KIND_LETTERS));
}

function bestOf(matches: Match[], words: string[]): Match[] {
  const hasEveryWord = (match: Match) => words.every((word) => match.words.includes(word));
  const isWithinWords = (match: Match) => match.words.every((word) => words.includes(word));
  // "laptop" means "Laptop (13-inch)" before "Backpack (laptop pocket)".
  const isThatKind = ({ product }: Match) =>
    searchWords(product.name.split(/[(（]/)[0] ?? "").some((word) => words.includes(word));

  const tests = [
    (match: Match) => match.isSku,
    (match: Match) => hasEveryWord(match) && isWithinWords(match),
    (match: Match) => hasEveryWord(match) && isThatKind(match),
    hasEveryWord,
    isWithinWords,
  ];
  const test = tests.find((test) => matches.some(test));
  return test ? matches.filter(test) : [];
}

/** "tshirt" for "T-Shirt", and "back pack" for "Backpack". */
function isSpacedOtherwise({ words }: Match, letters: string): boolean {
  return words.some((word, at) => [word, word + words[at + 1]].some((run) => run.replace(/e$/, "") === letters));
}

function productsOf(matches: Match[]): Product[] {
  return matches.map(({ product }) => product);
}
