import { hasChinese } from "../text/detect.ts";
import { fold } from "../text/fold.ts";
import { type Found, type Rule, scan } from "../text/scan.ts";

/** Chinese text borrows English words, so the English rules always apply. */
export function scanner<T>(chinese: Rule<T>[], english: Rule<T>[]): (text: string) => Found<T>[] {
  const both = [...chinese, ...english];
  return (text) => scan(fold(text), hasChinese(text) ? both : english);
}
