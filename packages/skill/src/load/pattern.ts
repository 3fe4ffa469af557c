/** Compiles patterns to matchers that take linear time, so that no text can make one hang. */
export async function loadPatterns(): Promise<(pattern: string, flags?: string) => (text: string) => boolean> {
  const { RE2JS } = await import("re2js");
  return (pattern, flags = "") => {
    const modes = flags.replace(/[^ims]/g, "");
    const compiled = RE2JS.compile(`${modes && `(?${modes})`}${RE2JS.translateRegExp(pattern)}`);
    return (text) => compiled.test(text);
  };
}
