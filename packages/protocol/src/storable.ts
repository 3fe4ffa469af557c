// Postgres stores neither NUL nor half a surrogate pair, so text that holds one would fail on every retry.

export function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes("\0");
}

// JSON.stringify escapes a surrogate only when it stands alone. Escaped backslashes are matched to step over them.
const BACKSLASH_OR_UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f]..)/g;

/** JSON that Postgres accepts. A tool's result may hold a NUL, and a shortened label half an emoji. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value) ?? "null";
  return json.includes("\\u")
    ? json.replace(BACKSLASH_OR_UNSTORABLE, (found) => (found.length === 2 ? found : "\ufffd"))
    : json;
}
