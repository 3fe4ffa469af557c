import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { node, tracing } from "@opentelemetry/sdk-node";
import { Trace } from "@skillbus/runtime";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { createRouter } from "../router.ts";
import { card, hotel } from "../testing/catalog.ts";
import { openChat } from "../testing/chat.ts";
import { openModel } from "./open.ts";
import { tokensIn } from "./prompt.ts";

let requests = [] as { messages: { content: string }[]; response_format?: { type: string }; [key: string]: unknown }[];
/** What the server says to a request: the content of an answer, an HTTP status, or that it stalls. */
let script: (body: (typeof requests)[number]) => string | number | object;

const server = createServer(async (request, response) => {
  const body = (await json(request)) as (typeof requests)[number];
  requests.push(body);
  const said = script(body);
  response.writeHead(typeof said === "number" ? said : 200, { "content-type": "application/json" });
  if (said === "stall") return void response.write('{"choices":[');
  const content = typeof said === "string" ? said : JSON.stringify(said);
  response.end(
    JSON.stringify({ choices: [{ message: { content } }], usage: { prompt_tokens: 10, completion_tokens: 2 } }),
  );
});

beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => {
  server.closeAllConnections();
  server.close();
});
beforeEach(() => {
  requests = [];
});

function scriptedModel(env = {}) {
  const { port } = server.address() as { port: number };
  return openModel({ SKILLBUS_MODEL: "scripted", OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`, ...env });
}

const chatWithModel = async (env = {}, options = {}) => openChat({ model: await scriptedModel(env), ...options });

const propose = (skill: string, values = {}) => ({
  reason: "It fits.",
  requests: [{ skill, values }],
});

/** Shares too few words with any trigger to be decided locally. */
const DRY = "fetch something to dry off with, three would do";

describe("the language model", () => {
  it("is not loaded without SKILLBUS_MODEL, and names a setting that is wrong", async () => {
    expect(await openModel({ OPENAI_API_KEY: "unused" })).toBeUndefined();
    await expect(openModel({ SKILLBUS_MODEL: "m" })).rejects.toThrow("OPENAI_API_KEY is not set");
  });

  it("is not asked about a clear case", async () => {
    const chat = await chatWithModel();
    await chat.send("bring 2 towels");
    expect([requests.length, chat.ran.length]).toEqual([0, 1]);
  });

  it("quotes, and code converts; what was shown runs even if it would now say otherwise", async () => {
    const chat = await chatWithModel();
    script = () => propose("order_towels", { count: "three" });
    const { status, why } = await chat.send(DRY);
    expect([status, why.decidedBy, why.model]).toEqual([
      "confirm",
      "model",
      { calls: 1, inputTokens: 10, outputTokens: 2 },
    ]);
    script = () => propose("order_towels", { count: "nine" });
    await chat.send("yes");
    expect(chat.ran).toMatchObject([{ skill: "order_towels", params: { count: 3 } }]);
  });

  it("gets a rejection back twice, and a value that it invents is asked for", async () => {
    const chat = await chatWithModel();
    script = () => propose("order_towels", { count: requests.length === 2 ? "something" : "7" });
    const { status, actions } = await chat.send("fetch something to dry off with");
    expect([status, actions[0]?.params, requests.length]).toEqual(["question", {}, 3]);
    expect(requests[1]?.messages.at(-1)?.content).toContain("the quote is not in the message");
  });

  it("is not asked a third time when it repeats its mistake", async () => {
    const chat = await chatWithModel();
    script = () => propose("order_towels", { count: "7" });
    const { status } = await chat.send("fetch something to dry off with");
    expect([status, requests.length]).toEqual(["question", 2]);
  });

  it("may write a number in its own way, and a list item by item, but cannot take part of a number or a word", async () => {
    const properties = {
      weight: { type: "number" },
      boxes: { type: "integer" },
      towns: { type: "array", items: { type: "string" } },
      floor: { type: "integer" },
      lane: { type: "string" },
      note: { type: "string" },
    };
    const parameters = { type: "object", properties, required: ["weight", "boxes", "towns"] };
    const cards = [card({ name: "price_freight", description: "Prices freight.", effect: "read", parameters })];
    const route = await createRouter(cards, { model: await scriptedModel() });
    const towns = ["Ely", "Tyne and Wear"];
    script = () => propose("price_freight", { weight: "2.50", boxes: 3, towns, floor: 5, lane: "eight", note: "" });
    const text = "price freight to Ely and Tyne and Wear: three, at 2.5 each";
    const { params } = await route({ text, sentAt: "2031-03-05T09:00:00Z", timezone: "UTC" });
    expect(params).toEqual({ weight: 2.5, boxes: 3, towns });
  });

  it("starts a request once, however it pads the list with copies and inventions", async () => {
    const chat = await chatWithModel();
    script = () => ({ requests: [3, 3, 7].map((count) => ({ skill: "order_towels", values: { count } })) });
    await chat.send(DRY);
    expect((await chat.send("yes")).status).toBe("done");
    expect(chat.ran).toMatchObject([{ skill: "order_towels", params: { count: 3 } }]);
  });

  it("cannot turn a question into a write", async () => {
    const chat = await chatWithModel();
    script = () => propose("order_towels", { count: "two" });
    const { why } = await chat.send("why are the two pillows so flat?");
    expect(why.rejections).toContainEqual(expect.objectContaining({ code: "not_a_request" }));
    expect(chat.ran).toEqual([]);
  });

  it.each([
    ["nothing", ""],
    ["cut-off JSON", '{"requests":[{"skill":"order_tow'],
    ["prose", "Sure! I have ordered three towels."],
    ["a skill that does not exist", propose("open_safe")],
    ["a skill that the user may not use", propose("reset_router")],
    ["a pulled skill", propose("send_door_code")],
    ["an error", 500],
  ])("starts nothing when it answers with %s", async (_, answer) => {
    const chat = await chatWithModel();
    chat.stand("send_door_code", "unavailable");
    script = () => answer;
    const { why } = await chat.send(DRY);
    expect([chat.ran, why.decidedBy]).toEqual([[], "words"]);
    expect(why.rejections).not.toEqual([]);
    expect(JSON.stringify(requests[0])).not.toMatch(/send_door_code|reset_router/);
  });

  it("gives way to the local answer when it stalls in the middle of a body", async () => {
    const chat = await chatWithModel({ SKILLBUS_MODEL_TIMEOUT_MS: "300" });
    script = () => "stall";
    const { why, status } = await chat.send(DRY);
    expect(why.rejections).toMatchObject([{ code: "model_timeout" }]);
    expect(status).toBe((await (await openChat()).send(DRY)).status);
  });

  it("steps down from a format that the server refuses, and remembers it", async () => {
    const chat = await chatWithModel({ SKILLBUS_MODEL_EXTRA_BODY: '{"enable_thinking":false}' });
    script = (body) =>
      body.response_format?.type === "json_schema" || body.enable_thinking !== false ? 400 : { requests: [] };
    await chat.send(DRY);
    await chat.send(DRY);
    expect(requests.map((body) => body.response_format?.type)).toEqual(["json_schema", "json_object", "json_object"]);
  });

  it("is never sent the same refused request twice in a turn", async () => {
    const chat = await chatWithModel();
    script = () => 400;
    await chat.send(DRY);
    expect(requests.map((body) => body.response_format?.type)).toEqual(["json_schema", "json_object", undefined]);
  });

  it("gets a prompt within the budget from 150 skills and 60 turns, and may ask for one more skill", async () => {
    const others = Array.from({ length: 150 }, (_, n) =>
      card({ name: `polish_item${n}`, description: "Shines it. ".repeat(200) }),
    );
    const chat = await chatWithModel({ SKILLBUS_MODEL_BUDGET: "1200" }, { cards: [...hotel, ...others] });
    for (let turn = 0; turn < 60; turn++) await chat.send("show my bookings");
    const lastIndexed = () => requests[0]?.messages.at(-1)?.content.match(/^others: .* (\w+)$/m)?.[1];
    script = () => ({ requests: [], show: requests.length === 1 ? lastIndexed() : null });
    await chat.send(DRY);
    expect(requests[1]?.messages.at(-1)?.content).toContain(`{"name":"${lastIndexed()}"`);
    for (const { messages } of requests)
      expect(tokensIn(messages.map(({ content }) => content).join(""))).toBeLessThanOrEqual(1200);
  });

  it("sees placeholders for personal data, and no span holds any", async () => {
    const exporter = new tracing.InMemorySpanExporter();
    const provider = new node.NodeTracerProvider({ spanProcessors: [new tracing.SimpleSpanProcessor(exporter)] });
    const chat = await chatWithModel({}, { trace: new Trace(provider.getTracer("test"), "turn") });
    script = () => ({ reason: "Ada Park wants towels.", requests: [] });
    await chat.send(`${DRY}, ring +1 202 555 0143 or ada@example.com`);
    expect(JSON.stringify(requests)).toMatch(/\[PHONE_1\] or \[EMAIL_1\]/);
    const spans = exporter.getFinishedSpans();
    expect(new Set(spans.map(({ name }) => name))).toEqual(
      new Set(["recall", "choose", "fill", "verify", "chat scripted"]),
    );
    expect(JSON.stringify(spans.map(({ attributes }) => attributes))).not.toMatch(/Ada|0143|example/);
  });
});
