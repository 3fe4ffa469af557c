import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Outbox } from "./outbox.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("holds no answer of a worker that has nothing else to do", () => {
  const send = vi.fn();
  new Outbox().post(send, { tookMs: 5000, inHand: 1 });
  expect(send).toHaveBeenCalledOnce();
});

it("sends answers together once half of the work in hand is done", () => {
  const [outbox, send] = [new Outbox(), vi.fn()];
  for (let n = 0; n < 4; n++) outbox.post(send, { tookMs: 40, inHand: 10 });
  expect(send).not.toHaveBeenCalled();
  outbox.post(send, { tookMs: 40, inHand: 10 });
  vi.runAllTimers();
  expect(send).toHaveBeenCalledTimes(5);
});

it("does not keep a quick answer waiting for runs that hang", () => {
  const [outbox, send] = [new Outbox(), vi.fn()];
  outbox.post(send, { tookMs: 9000, inHand: 100 });
  outbox.post(send, { tookMs: 4, inHand: 100 });
  vi.advanceTimersByTime(2);
  expect(send).toHaveBeenCalledTimes(2);
});
