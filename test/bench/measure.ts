import { readFileSync } from "node:fs";

/**
 * Keeps `inFlight` turns going for `seconds`. `turn(lane, n)` resolves when its reply has come, and each lane waits
 * for its own reply, so lanes that keep to their own conversations never queue behind each other.
 */
export async function measure({ inFlight, seconds }, turn) {
  const latencies = [];
  const began = performance.now();
  await Promise.all(
    Array.from({ length: inFlight }, async (_, lane) => {
      for (let n = 0; performance.now() - began < seconds * 1000; n++) {
        const sent = performance.now();
        await turn(lane, n);
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const turns = latencies.length;
  const perSecond = turns / ((performance.now() - began) / 1000);
  return { turns, perSecond, median: quantile(latencies, 0.5), p99: quantile(latencies, 0.99) };
}

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Resident memory, now or at its `peak`. */
export function residentMegabytes(pid, { peak = false } = {}) {
  const field = peak ? /VmHWM:\s+(\d+)/ : /VmRSS:\s+(\d+)/;
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(field)?.[1] ?? 0) / 1024;
}
