import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startDev } from "../support/dev.ts";
import { until } from "../support/eventually.ts";
import { scratchFolder } from "../support/folders.ts";

const folder = scratchFolder();
let dev;

const saveSkill = ({ version = "1.0.0", triggers, reply }) =>
  writeFileSync(
    join(folder, "burn.ts"),
    `import { defineSkill, z } from "skillbus";
     export default defineSkill({
       name: "burn_letter", domain: "letters", version: "${version}", effect: "irreversible", description: "Dispose of one.",
       triggers: ${JSON.stringify(triggers)}, parameters: z.object({}), run: () => ({}), reply: "${reply}",
     });`,
  );
const say = (conversation, text) => dev.send(conversation, { text, user: { id: "ann" } });
const listed = async () =>
  (await dev.request("GET", "/v1/skills")).body.skills.find(({ name }) => name === "burn_letter");
const triggers = ["shred the parchment", "shred my parchment now"];

beforeAll(async () => {
  dev = await startDev({ args: ["--skills", folder, "--built-in", "tasks"] });
});
afterAll(() => dev?.stop());

it("routes to a new skill as soon as it is listed", async () => {
  writeFileSync(
    join(folder, "burn.test.yaml"),
    "tests:\n  - name: shreds\n    turns:\n      - say: please shred the parchment\n        expect: { skill: burn_letter, status: confirm }\n",
  );
  saveSkill({ triggers, reply: "First." });
  await until(listed);
  expect(await say("new", "shred the parchment")).toMatchObject({
    status: "confirm",
    actions: [{ skill: "burn_letter" }],
  });
});

it("keeps the last good version when an edit breaks the skill's own routing case", async () => {
  saveSkill({ version: "1.0.1", triggers: ["zzz qqq"], reply: "Broken." });
  await until(() => dev.log().includes("this edit breaks the test"));
  expect((await listed()).version).toBe("1.0.0");
});

it("runs a confirmed request on the version it began with", async () => {
  expect((await say("held", "shred the parchment")).status).toBe("confirm");
  saveSkill({ version: "2.0.0", triggers, reply: "Second." });
  await until(async () => (await listed()).version === "2.0.0");
  expect(await say("held", "yes")).toMatchObject({ text: "First.", actions: [{ version: "1.0.0", status: "done" }] });
});
