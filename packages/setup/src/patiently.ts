import { pause } from "@skillbus/runtime";

/** Tries again for up to `waitMs`, for servers that start at the same time as setup. */
export async function patiently<T>(waitMs: number, attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + waitMs;
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
      await pause(250);
    }
  }
}
