export interface Scope {
  signal: AbortSignal;
  /** Aborts with a timeout after this long, unless called again first. */
  expireIn(ms: number): void;
  cancelTimeout(): void;
  end(): void;
}

/**
 * A signal that follows its parents until `end`. `AbortSignal.any` would do, but on Node 20 it leaks from a
 * long-lived parent and lets a timeout be collected before it fires.
 */
export function openScope(...parents: (AbortSignal | undefined)[]): Scope {
  const controller = new AbortController();
  const follow = () => controller.abort(parents.find((parent) => parent?.aborted)?.reason);
  for (const parent of parents) parent?.addEventListener("abort", follow);
  if (parents.some((parent) => parent?.aborted)) follow();
  let timer: NodeJS.Timeout | undefined;

  return {
    signal: controller.signal,
    expireIn(ms) {
      clearTimeout(timer);
      timer = setTimeout(() => controller.abort(new Error(`nothing came within ${Math.round(ms)} ms`)), ms);
    },
    cancelTimeout: () => clearTimeout(timer),
    end() {
      clearTimeout(timer);
      for (const parent of parents) parent?.removeEventListener("abort", follow);
    },
  };
}
