import { sify } from "chinese-conv";
import { recent } from "./recent.ts";

/** Look-alikes that Unicode's compatibility forms and the conversion table leave apart. */
const ALIKE: Record<string, string> = {
  "'": "‘’ʼ",
  '"': "“”「」『』",
  "-": "‐‑‒–—―−",
  ".": "。｡",
  ",": "、､",
  ":": "∶︰",
  "~": "〜",
  " ": "\t\r\u200b\u200e\u200f\u2060\ufeff",
  么: "麽麼",
  着: "著",
  你: "妳",
  了: "瞭",
};

/** Holds at most one entry for each UTF-16 unit. */
const folded = new Map(Object.entries(ALIKE).flatMap(([plain, forms]) => [...forms].map((form) => [form, plain])));

function foldUnit(unit: string): string {
  let plain = folded.get(unit);
  if (plain === undefined) {
    const narrow = unit.normalize("NFKC").toLowerCase();
    const simplified = /\p{sc=Han}/u.test(narrow) ? sify(narrow) : narrow;
    plain = simplified.length === 1 ? simplified : unit;
    folded.set(unit, plain);
  }
  return plain;
}

const BEYOND_ASCII = /[^ -~\n]/;

const foldUnits = recent((text) => {
  let plain = "";
  for (let index = 0; index < text.length; index++) plain += foldUnit(text.charAt(index));
  return plain;
});

/** Lower case, half-width and simplified, unit for unit, so that an offset into the result holds in the original. */
export function fold(text: string): string {
  return BEYOND_ASCII.test(text) ? foldUnits(text) : text.toLowerCase();
}
