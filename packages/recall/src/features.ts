const TOKEN = /\{\w+\}|\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+/gu;
const HAN = /\p{Script=Han}/u;

/** Words, pairs of words and pieces of words, each with its weight. Pieces carry typing slips and word forms. */
export function featuresOf(text: string): Map<string, number> {
  const features = new Map<string, number>();
  let previous = "";
  for (const [typed] of text.normalize("NFKC").toLowerCase().replaceAll("'", "").matchAll(TOKEN)) {
    if (typed.startsWith("{") || /\d/.test(typed)) {
      previous = "";
      continue;
    }
    const isHan = HAN.test(typed);
    features.set(typed, 1);
    if (previous) features.set(`${previous} ${typed}`, isHan ? 1 : 0.6);
    previous = typed;
    if (isHan) continue;
    const marked = `<${typed}>`;
    for (const size of [3, 4]) {
      for (let at = 0; at + size <= marked.length; at++) features.set(`~${marked.slice(at, at + size)}`, 0.45);
    }
  }
  return features;
}
