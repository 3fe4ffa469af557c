type Matcher = (text: string) => boolean;

/** CEL's `matches` asks for its pattern at every run. A pattern may come from a value, so the cache has a limit. */
const matchers = new Map<string, Matcher>();
const MOST_MATCHERS = 200;

/** Compiles patterns to matchers that take linear time, so that no text can make one hang. */
export async function loadPatterns(): Promise<(pattern: string, flags?: string) => Matcher> {
  const { RE2JS } = await import("re2js");
  return (pattern, flags = "") => {
    const modes = flags.replace(/[^ims]/g, "");
    const source = `${modes && `(?${modes})`}${RE2JS.translateRegExp(pattern)}`;
    let matcher = matchers.get(source);
    if (!matcher) {
      const compiled = RE2JS.compile(source);
      matcher = (text) => compiled.test(text);
      if (matchers.size === MOST_MATCHERS) matchers.clear();
      matchers.set(source, matcher);
    }
    return matcher;
  };
}
