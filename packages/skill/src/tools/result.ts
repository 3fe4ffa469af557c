const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** What an outside tool answered: its JSON, or else `{ text }`. */
export function parseResult(text: string): unknown {
  try {
    const result: unknown = JSON.parse(text);
    return /\d{16}/.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, quoteIfUnsafe)) : result;
  } catch {
    return { text };
  }
}

/** JavaScript would round a 64-bit id, and the next step would then act on another record. */
function quoteIfUnsafe(token: string): string {
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}
