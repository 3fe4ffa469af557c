import { describe, expect, it } from "vitest";
import { openChat } from "./testing/chat.ts";

const cancel = { skill: "cancel_booking", params: { booking_id: "BK7001" } };
const towels = { skill: "order_towels", params: { count: 2 } };

describe("an invoked skill", () => {
  it("runs with the app's values, and leaves no memory where there is nothing to remember", async () => {
    const chat = await openChat();
    expect(await chat.send({ invoke: towels })).toMatchObject({ status: "done", memory: undefined });
    expect(chat.ran).toMatchObject([towels]);
  });

  it.each([
    ["unknown", { invoke: { skill: "open_safe" } }, "unknown_skill"],
    ["for a guest", { invoke: towels, user: undefined }, "login_required"],
    ["outside the user's scopes", { invoke: { skill: "reset_router" } }, "scope_required"],
  ])("is refused when %s", async (_, event, code) => {
    const chat = await openChat();
    expect(await chat.send(event)).toMatchObject({ status: "refused", actions: [{ error: { code } }] });
    expect(chat.ran).toEqual([]);
  });

  it("fails as unavailable when pulled, and does not exist when in shadow", async () => {
    const chat = await openChat();
    chat.stand("order_towels", "unavailable");
    expect(await chat.send({ invoke: towels })).toMatchObject({ status: "failed" });
    chat.stand("order_towels", "shadow");
    expect(await chat.send({ invoke: towels })).toMatchObject({ status: "refused", why: { chosen: [] } });
    expect(chat.ran).toEqual([]);
  });

  it("takes a missing value from the context, or else asks for it", async () => {
    const chat = await openChat();
    await chat.send({ invoke: { skill: "order_towels" }, context: { count: 4 } });
    expect(await chat.send({ invoke: { skill: "order_towels" } })).toMatchObject({ status: "question" });
    await chat.send("three");
    expect(chat.ran.map(({ params }) => params)).toEqual([{ count: 4 }, { count: 3 }]);
  });

  it("waits for a yes when irreversible, unless the app vouches for one", async () => {
    const chat = await openChat();
    expect(await chat.send({ invoke: cancel })).toMatchObject({ status: "confirm", actions: [{ status: "waiting" }] });
    expect(chat.ran).toEqual([]);
    await chat.send({ invoke: { ...cancel, confirmed: true } });
    await chat.send("yes");
    expect(chat.ran).toMatchObject([{ ...cancel, confirmed: true }]);
  });

  it("is refused without a question when its preview is", async () => {
    const chat = await openChat();
    chat.outcomes.cancel_booking = { status: "refused", text: "Too late.", error: { code: "late", message: "" } };
    expect(await chat.send({ invoke: cancel })).toMatchObject({ status: "refused", text: "Too late." });
  });

  it.each([
    [{ status: "waiting" }, "pending"],
    [{ status: "waiting", person: { kind: "handoff", reason: "" } }, "handoff"],
    [{ status: "unknown", person: { kind: "unknown", reason: "" } }, "failed"],
    [{ status: "failed" }, "failed"],
  ] as const)("answers the outcome %j with %s", async (outcome, status) => {
    const chat = await openChat();
    chat.outcomes.order_towels = outcome;
    expect(await chat.send({ invoke: towels })).toMatchObject({ status, actions: [{ status: outcome.status }] });
  });
});
