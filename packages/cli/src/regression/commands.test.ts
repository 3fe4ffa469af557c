import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { startOutside } from "../../../../test/support/outside.ts";
import { pickupYaml } from "../../../skill/src/testing/load.ts";

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

it("check needs no secret, and names the file and line of each broken rule", async () => {
  const edited = pickupYaml
    .replace("type: string", "type: string, maxLength: 5")
    .replace("  aliases:", "  depends_on: [get_balance, find_parcel]\n  aliases:")
    .replace("http://127.0.0.1:8090/sms", () => `\${SMS_URL}`);
  const released = folderOf({ "pickup.yaml": pickupYaml });

  const { code, stdout } = await runCli(["check", ".", "--against", released], {
    cwd: folderOf({ "pickup.yaml": edited }),
  });

  expect(stdout.trim().split("\n")).toEqual([
    expect.stringMatching(/^pickup.yaml:7: depends_on.1: there is no skill named find_parcel/),
    expect.stringMatching(/^pickup.yaml:3: version: .* Raise its version/),
    "1 skill loaded, 2 errors, 0 warnings.",
  ]);
  expect(code).toBe(1);
});

it("check says when the released copy cannot be compared, and ends though a skill's module leaves a timer running", async () => {
  const cwd = folderOf({ "pickup.yaml": pickupYaml, "pool.ts": "setInterval(() => {}, 1000);" });
  const released = folderOf({ "pickup.yaml": pickupYaml.replace("aliases:", "aliasses:") });

  const { code, stdout } = await runCli(["check", ".", "--against", released, "--built-in", "none"], { cwd });

  expect([code, stdout]).toEqual([0, expect.stringContaining("pickup.yaml:7: warning: cannot be compared")]);
});

it("test plays conversations against stubs, and reaches neither a real service nor the configured database", async () => {
  const outside = await startOutside();
  onTestFinished(outside.stop);
  const tests = `tests:
  - name: retries
    tools:
      issue_code: { result: { state: READY } }
      send_sms: [{ fail: transient }, { result: { accepted: true } }]
    turns:
      - say: I lost my locker code
        expect: { skill: send_pickup_code, status: question }
      - say: P1234
        expect: { status: done, params: { parcel_id: P1234 }, calls: { send_sms: 2 } }
  - name: forgets a stub
    turns:
      - invoke: { skill: send_pickup_code, params: { parcel_id: P1234 } }
        expect: { status: done }`;
  const cwd = folderOf({
    "pickup.yaml": pickupYaml.replaceAll("http://127.0.0.1:8090", outside.url),
    "pickup.test.yaml": tests,
  });
  const env = { DATABASE_URL: outside.url.replace("http", "postgres") };

  const { code, stdout } = await runCli(["test", "pickup.test.yaml", "--built-in", "none", "--json"], { cwd, env });

  expect(JSON.parse(stdout).tests).toMatchObject([
    { passed: true },
    {
      passed: false,
      line: 13,
      differences: expect.arrayContaining([expect.stringContaining("issue_code was called, and has no stub")]),
    },
  ]);
  expect([code, outside.calls]).toEqual([1, []]);
});
