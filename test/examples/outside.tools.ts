import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { root } from "../docs/blocks.ts";
import { startDeployment } from "../support/deployment.ts";
import { testEnvironment } from "../support/environment.ts";
import { scratchFolder } from "../support/folders.ts";

let deployment;
beforeAll(async () => {
  deployment = await startDeployment({ builtIn: ["tasks"] });
});
afterAll(() => deployment?.stop());

async function run(program, ...args) {
  const { url, appKey, natsUrl } = deployment;
  const env = testEnvironment({ SKILLBUS_URL: url, SKILLBUS_APP_KEY: appKey, SKILLBUS_NATS_URL: natsUrl });
  const { stdout } = await promisify(execFile)(program, args, { env, cwd: scratchFolder() }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

const example = (program, name) => run(program, join(root, "examples", name));

describe("the examples", () => {
  it.each(["curl.sh", "nats-cli.sh"])("%s sets one reminder, however often it runs", async (name) => {
    const first = JSON.parse(await example("sh", name));
    expect(first).toMatchObject({ status: "done", actions: [{ skill: "create_task" }] });
    expect(JSON.parse(await example("sh", name))).toEqual(first);
  });

  it("node.mjs sets a reminder over HTTP and hears it on NATS", async () => {
    expect(await example(process.execPath, "node.mjs")).toMatch(/^done .*stretch.*\nnotice .*stretch/);
  });

  it("python_nats.py gets its reply", async () => {
    expect(await example("python3", "python_nats.py")).toMatch(/^done .*开会/);
  });
});

it.each([
  ["app", "--exclude-path-regex"],
  ["admin", "--include-path-regex"],
])("the %s API does what /openapi.json says", async (side, filter) => {
  const report = await run(
    "schemathesis",
    ...["--config-file", join(root, "test/examples/schemathesis.toml"), "run", `${deployment.url}/openapi.json`],
    ...["--header", `Authorization: Bearer ${deployment[`${side}Key`]}`, filter, "^/v1/admin"],
    ...["--checks", "all", "--max-examples", "20", "--seed", "7", "--no-color"],
  );
  expect(report).toMatch(/Tested: [1-9]/);
});
