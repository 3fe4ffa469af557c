/** UTF-16 offsets into the original text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The spans that touch none of `taken`. Both lists are in text order, which keeps this linear. */
export function outside<T extends Span>(spans: T[], taken: Span[]): T[] {
  let next = 0;
  return spans.filter((span) => {
    while ((taken[next]?.end ?? Infinity) <= span.start) next++;
    const other = taken[next];
    return !other || !overlaps(span, other);
  });
}

const LOOSE = /[\s,，、]/;
const NEEDS_NO_SPACE = /[\p{sc=Han}.!?;:。！？；：]/u;

function trimLoose(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && LOOSE.test(text.charAt(start))) start++;
  while (end > start && LOOSE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The text less the spans. Only the spaces and commas at each cut are tidied; the rest stays as typed. */
export function without(text: string, spans: Span[]): string {
  const kept: string[] = [];
  let cursor = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    kept.push(text.slice(cursor, Math.max(cursor, start)));
    cursor = Math.max(cursor, end);
  }
  kept.push(text.slice(cursor));
  return kept
    .map(trimLoose)
    .filter(Boolean)
    .map((part, index) => (index === 0 || NEEDS_NO_SPACE.test(part.charAt(0)) ? part : ` ${part}`))
    .join("");
}
