import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startDeployment } from "../support/deployment.ts";
import { scratchFolder } from "../support/folders.ts";
import { play } from "./play.ts";
import { readScripts } from "./script.ts";
import { storeFor } from "./store.ts";

// The conversations are model-written and model-labelled. They are routed by words alone, with no model of any kind.
const folder = new URL("./scripts/", import.meta.url);
const scripts = readdirSync(folder).flatMap((file) => readScripts(new URL(file, folder)));
let deployment: Awaited<ReturnType<typeof startDeployment>>;

beforeAll(async () => {
  const store = join(scratchFolder(), "store.json");
  writeFileSync(store, JSON.stringify(storeFor(scripts.length)));
  deployment = await startDeployment({ store });
});
afterAll(() => deployment.stop());

it.concurrent.each(scripts.map((script, customer) => ({ ...script, customer })))(
  "understands the conversation that opens with $name",
  async (script) => {
    expect((await play(script, script.customer, deployment.send)).failure).toBeUndefined();
  },
);
