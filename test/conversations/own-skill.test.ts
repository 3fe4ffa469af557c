import { afterAll, beforeAll, expect, it } from "vitest";
import { startParcels } from "../admin/parcels.ts";

let deployment;
let users = 0;

beforeAll(async () => {
  deployment = await startParcels();
});
afterAll(() => deployment.stop());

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
