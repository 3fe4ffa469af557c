import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Lanes } from "./lanes.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function worker(capacity) {
  const state = { held: 0, done: [], handedBack: 0 };
  const lanes = new Lanes(() => capacity - state.held);
  function enter(skill, name, runMs) {
    state.held++;
    lanes.enter(skill, 2, {
      async run() {
        await new Promise((resolve) => setTimeout(resolve, runMs));
        state.held--;
        state.done.push(name);
      },
      handBack() {
        state.held--;
        state.handedBack++;
      },
    });
  }
  return { state, lanes, enter };
}

it("runs a burst of quick work in order, and hands none of it back", async () => {
  const { state, enter } = worker(100);
  const burst = Array.from({ length: 100 }, (_, n) => n);
  for (const n of burst) enter("quick", n, 1);
  await vi.runAllTimersAsync();
  expect(state).toEqual({ held: 0, done: burst, handedBack: 0 });
});

it("leaves room for other skills while two hang, and in the end gives their lines back", () => {
  const { state, lanes, enter } = worker(100);
  for (let n = 0; n < 100; n++) enter(n % 2 ? "sms" : "email", n, 60_000);
  vi.advanceTimersByTime(500);
  lanes.handBackStale();
  expect(state.held).toBeLessThan(75);
  vi.advanceTimersByTime(3000);
  lanes.handBackStale();
  expect(state.held).toBe(4);
});
