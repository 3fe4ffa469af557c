import { vi } from "vitest";

/** For `expect.poll`. The limit is only there to end a test that has failed, so it is far above any normal wait. */
export const patiently = { timeout: 90_000, interval: 100 };

/** Repeats `check` until it no longer throws, and resolves with its value. */
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, patiently);

/** Repeats `condition` until it holds, and resolves with its value. */
export const until = <T>(condition: () => T | Promise<T>) => vi.waitUntil(condition, patiently);
