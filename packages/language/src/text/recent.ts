const KEPT = 4;

/** Remembers the last few results. One turn asks for the same reading many times, so callers must not change one. */
export function recent<T>(read: (text: string) => T): (text: string) => T {
  const results: { text: string; result: T }[] = [];
  return (text) => {
    const known = results.find((each) => each.text === text);
    if (known) return known.result;
    const result = read(text);
    if (results.unshift({ text, result }) > KEPT) results.pop();
    return result;
  };
}
