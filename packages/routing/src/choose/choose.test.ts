import { describe, expect, it } from "vitest";
import { card, hotel } from "../testing/catalog.ts";
import { openChat } from "../testing/chat.ts";

const needing = (properties) => ({ properties, required: Object.keys(properties) });
const key_id = { type: "string", pattern: "^KY[0-9]{4}$" };
const keys = [
  card({ name: "lock_key", triggers: ["lock key {key_id}"], parameters: needing({ key_id }) }),
  card({ name: "unlock_key", triggers: ["unlock key {key_id}"], parameters: needing({ key_id }) }),
];
const cards = [
  ...hotel,
  card({
    name: "reserve_treatment",
    triggers: ["reserve a {kind} treatment for {time}"],
    parameters: needing({
      kind: { type: "string", enum: ["massage", "facial"] },
      time: { type: "string", format: "date-time" },
    }),
  }),
  card({
    name: "cancel_shuttle",
    triggers: ["cancel shuttle {shuttle_id}"],
    parameters: needing({ shuttle_id: { type: "string", pattern: "^SH-[0-9]{3}$" } }),
  }),
  card({
    name: "skip_breakfast",
    triggers: ["skip breakfast on {date}", "no breakfast on {date}"],
    parameters: needing({ date: { type: "string", format: "date" } }),
  }),
  ...keys,
];

async function proposed(text) {
  const { actions } = await (await openChat({ cards })).send(text);
  return actions.map(({ skill }) => skill);
}

describe("a skill with one or two triggers", () => {
  it.each([
    ["its values alone", "a facial tomorrow at 3pm please", ["reserve_treatment"]],
    ["an id that fits its pattern", "cancel SH-204 pls", ["cancel_shuttle"]],
    ["a negation that a trigger teaches", "no breakfast this friday", ["skip_breakfast"]],
    ["its own verb beside another's", "lock KY1001 and unlock KY1002", ["lock_key", "unlock_key"]],
    ["the undoing of its opposite", "remove the lock from key KY1001", ["unlock_key"]],
  ])("is chosen by %s", async (_, text, skills) => {
    expect(await proposed(text)).toEqual(skills);
  });

  it.each([
    "unskip breakfast on friday",
    "if it rains again I will skip breakfast on friday",
    "I thought I'd have to lock key KY1001",
    "they refused to lock key KY1001",
  ])("is not proposed for %j", async (text) => {
    expect(await proposed(text)).toEqual([]);
  });
});
