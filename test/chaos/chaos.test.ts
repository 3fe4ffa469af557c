import { expect, it } from "vitest";
import { runChaos } from "./run.ts";

it("keeps each effect once and each conversation in order, with every event sent three times through one fault of each kind", {
  timeout: 400_000,
}, async () => {
  const verdict = await runChaos({ turns: 1500, faults: 8, seed: 1 });
  expect(verdict).toMatchObject({ lost: [], doubled: [], outOfOrder: [], contradicted: [], conserved: true });
  expect(verdict.statuses.done).toBeGreaterThan(1000);
  expect(verdict.cuts).toBeGreaterThan(0);
});
