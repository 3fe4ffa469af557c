import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startDeployment } from "../support/deployment.ts";
import { scratchFolder } from "../support/folders.ts";

const skillFile = (port) => `
skill:
  name: send_pickup_code
  version: 1.0.0
  domain: parcels
  effect: write
  description: Text the user the code that opens their parcel locker. Do NOT use it to ask where a parcel is.
  aliases: [locker code, 取件码]
  triggers:
    - text me the pickup code for parcel {parcel_id}
    - I lost my locker code
  not_for: [how do parcel lockers work]
  parameters:
    type: object
    properties:
      parcel_id: { type: string, pattern: "^P[0-9]{4}$", description: parcel number }
    required: [parcel_id]
  steps:
    - call_tool: send_code
      args: { parcel: $parcel_id }
  reply: I have texted you the code for parcel {parcel_id}.
tools:
  send_code: { http: { method: POST, url: "http://127.0.0.1:${port}/codes" }, idempotent: true }
`;

const lockers = createServer((_, response) => response.setHeader("content-type", "application/json").end("{}"));
let deployment;
let users = 0;

beforeAll(async () => {
  await once(lockers.listen(0, "127.0.0.1"), "listening");
  const skills = scratchFolder();
  writeFileSync(join(skills, "send_pickup_code.yaml"), skillFile(lockers.address().port));
  deployment = await startDeployment({ skills });
});
afterAll(() => deployment.stop().finally(() => lockers.close()));

async function say(text) {
  const id = `user-${users++}`;
  const { status, actions } = await deployment.send(id, { text, user: { id, verified: true } });
  return { status, actions: actions.map(({ skill, params }) => ({ skill, params })) };
}

it.each([
  "send me the pickup code for P1234",
  "can I get the code for parcel p1234?",
  "resend my locker code, parcel P1234",
  "I need the pickup code for P1234 please",
  "forgot the locker code for P1234",
  "what's my pickup code for P1234",
  "im at the locker pls text the code for P1234",
  "sms me the collection code for parcel P1234",
  "locker code P1234",
  "I deleted the text with my locker code, can you send it again for P1234",
  "把P1234的取件码发给我",
  "取件码找不到了 P1234 再发一下",
  "P1234的取件码是多少",
])("a skill with two triggers takes %j beside the built-in ones", async (text) => {
  const { status, actions } = await say(text);
  expect(actions).toEqual([{ skill: "send_pickup_code", params: { parcel_id: "P1234" } }]);
  expect(["done", "confirm"]).toContain(status);
});

it.each(["send me my pickup code", "I can't find my locker code", "我的取件码丢了", "I need a new locker code"])(
  "it asks for the parcel after %j",
  async (text) => {
    expect(await say(text)).toEqual({ status: "question", actions: [{ skill: "send_pickup_code", params: {} }] });
  },
);

it.each([
  "how do parcel lockers work",
  "don't send the code for P1234",
  "where is parcel P1234",
  "did you send the locker code for P1234?",
  "why do I need a locker code for P1234",
  "thanks, I got the locker code for P1234",
])("nothing is written or proposed after %j", async (text) => {
  const { actions } = await say(text);
  expect(actions.filter(({ skill }) => !/^(get|list|search)_/.test(skill))).toEqual([]);
});

it("leaves a reminder about the code to the reminder skill", async () => {
  const { actions } = await say("remind me tomorrow at 5pm to get the locker code for P1234");
  expect(actions.map(({ skill }) => skill)).toEqual(["create_task"]);
});
