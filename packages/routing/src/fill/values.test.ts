import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { card } from "../testing/catalog.ts";
import { openChat } from "../testing/chat.ts";

const skill = (name, triggers, properties, required) =>
  card({ name, triggers, description: name.replaceAll("_", " "), parameters: { properties, required } });
const count = { type: "integer", minimum: 1, maximum: 9000 };
const day = { type: "string", format: "date" };
const port = { type: "string", enum: ["Dover", "Calais", "Cork"], words: { Dover: ["多佛"], Calais: ["加来"] } };

const cards = [
  skill(
    "book_ferry",
    [
      "book a ferry from {origin} to {destination} for {adults} adults and {pets} pets",
      "订{origin}到{destination}的渡轮",
    ],
    { origin: port, destination: port, adults: count, pets: count, cabin: { type: "boolean", label: { zh: "舱房" } } },
    ["origin", "destination"],
  ),
  skill(
    "rent_locker",
    ["rent a locker for {weeks} weeks from {start}", "租储物柜{weeks}周"],
    { weeks: { ...count, maximum: 52 }, start: day },
    ["weeks"],
  ),
  skill(
    "top_up_pass",
    ["top up pass {pass} with {amount}", "set the credit on pass {pass} to {amount}", "给通行证{pass}充值{amount}"],
    { pass: { type: "string", pattern: "^[0-9]{4}$" }, amount: count },
    ["pass", "amount"],
  ),
  skill(
    "set_newsletter",
    ["turn the newsletter on", "turn the newsletter off", "关闭简报"],
    { enabled: { type: "boolean" } },
    ["enabled"],
  ),
  skill(
    "reserve_plant",
    ["reserve a {plant}", "hold the {plant} for me", "预留{plant}"],
    { plant: { type: "string" } },
    ["plant"],
  ),
  skill(
    "book_studio",
    ["book the studio at {start} for {minutes} minutes"],
    { start: { type: "string", format: "date-time" }, minutes: count },
    ["start"],
  ),
  skill("buy_data", ["buy {gb}GB of data"], { gb: count }, ["gb"]),
  skill("tip_guide", ["tip the guide {amount_cents}"], { amount_cents: count }, ["amount_cents"]),
  skill("hire_van", ["hire a van from {out} and return it {back}"], { out: day, back: day }, ["out", "back"]),
];

/** The values that run, or that are put to the user, after the last of the messages. */
async function valuesAfter(script) {
  const chat = await openChat({ cards });
  let reply;
  for (const text of script.split(" | ")) reply = await chat.send(text);
  return { status: reply.status, params: reply.actions[0]?.params };
}

describe("a skill of the user's own", () => {
  it.each([
    ["book a ferry to Cork from Dover", { origin: "Dover", destination: "Cork" }],
    ["订加来到多佛的渡轮，不要舱房", { origin: "Calais", destination: "Dover", cabin: false }],
    [
      "book a ferry from Cork to Dover, 1 pet and 3 adults",
      { origin: "Cork", destination: "Dover", adults: 3, pets: 1 },
    ],
    ["book a ferry from Cork to Dover with a cabin", { origin: "Cork", destination: "Dover", cabin: true }],
    ["buy 5 gb of data", { gb: 5 }],
    ["tip the guide $2.50", { amount_cents: 250 }],
    ["tip the guide 80 cents", { amount_cents: 80 }],
    ["rent a locker for 21 days", { weeks: 3 }],
    ["rent a locker for two weeks from monday", { weeks: 2, start: "2031-03-10" }],
    ["租储物柜三个星期", { weeks: 3 }],
    ["top up 2500 on pass 7001", { pass: "7001", amount: 2500 }],
    ["set the credit to 1200 | 7001", { pass: "7001", amount: 1200 }],
    ["给通行证７００１充值３０００", { pass: "7001", amount: 3000 }],
    ["please switch off the newsletter", { enabled: false }],
    ["turn the newsletter back on", { enabled: true }],
    ["关闭简报", { enabled: false }],
    ["reserve my fern please", { plant: "fern" }],
    ["帮我预留一个龟背竹吧", { plant: "龟背竹" }],
    ["reserve a plant | it's the monstera", { plant: "monstera" }],
    ["book the studio tomorrow at 2pm for an hour and a half", { start: "2031-03-06T14:00:00Z", minutes: 90 }],
    ["book the studio tomorrow from 2pm to 4pm", { start: "2031-03-06T14:00:00Z", minutes: 120 }],
    ["hire a van friday and return it sunday", { out: "2031-03-07", back: "2031-03-09" }],
    ["hire a van on friday for 3 nights", { out: "2031-03-07", back: "2031-03-10" }],
    ["rent a locker for 3 weeks, sorry, 4 weeks", { weeks: 4 }],
    ["租储物柜3周，啊不，4周", { weeks: 4 }],
    ["hire a van march 18-20", { out: "2031-03-18", back: "2031-03-20" }],
    ["hire a van 18th-20th of March", { out: "2031-03-18", back: "2031-03-20" }],
    ["hire a van 3月18-20日", { out: "2031-03-18", back: "2031-03-20" }],
    ["hire a van to return march 20 but starting from march 18", { out: "2031-03-18", back: "2031-03-20" }],
  ])("reads the values of %s", async (script, wanted) => {
    const { status, params } = await valuesAfter(script);
    const start = params?.start?.includes("T")
      ? { start: new Date(params.start).toISOString().replace(".000", "") }
      : {};
    expect({ ...params, ...start }).toEqual(wanted);
    expect(["done", "confirm"]).toContain(status);
  });

  it.each([
    "rent a locker for 10 days",
    "rent a locker for 2 months",
    "rent a locker in 3 weeks",
    "reserve a plant",
    "book a ferry from Cork to Dover for 2 adults, actually 3 pets too",
    "buy 500MB of data",
    "raise the credit on pass 7001 by 200",
    "top up pass 7001 or 7002 with 50",
    "change the newsletter",
  ])("asks rather than guesses at %s", async (script) => {
    expect((await valuesAfter(script)).status).toBe("question");
  });

  it("gives each number to the word beside it, in either order", async () => {
    const small = fc.integer({ min: 1, max: 9 });
    await fc.assert(
      fc.asyncProperty(small, small, fc.boolean(), fc.boolean(), async (adults, pets, isSwapped, isLabelled) => {
        const parts = isLabelled ? [`adults ${adults}`, `pets ${pets}`] : [`${adults} adults`, `${pets} pets`];
        const party = (isSwapped ? parts.reverse() : parts).join(" ");
        expect((await valuesAfter(`book a ferry from Cork to Dover ${party}`)).params).toMatchObject({ adults, pets });
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
