import { expect, it } from "vitest";
import { Guard } from "./guard.ts";

const app = { name: "shop", scopes: [], userPrefix: "", rate: null, userRate: 1 };
const turn = (digest, receivedAt) => ({
  app: "shop",
  conversation: "c",
  digest,
  receivedAt,
  event: { user: { id: "ann" } },
});

it("refuses a copy that was already in the stream when the first was refused, and admits a later retry", () => {
  const guard = new Guard();
  const longAgo = Date.now() - 120_000;
  expect(guard.judge(turn("first", longAgo), app)).toBeUndefined();
  const rejection = guard.judge(turn("second", longAgo), app);
  expect(rejection).toMatchObject({ code: "rate_limited", retryAfterSeconds: 60 });
  guard.refused(turn("second", longAgo), rejection);

  expect(guard.judge(turn("second", longAgo + 90_000), app)).toBe(rejection);
  expect(guard.judge(turn("second", Date.now() + 1000), app)).toBeUndefined();
});
