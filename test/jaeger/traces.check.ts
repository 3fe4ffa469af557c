import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { customer, startParcels } from "../admin/parcels.ts";
import { patiently } from "../support/eventually.ts";
import { startOutside } from "../support/outside.ts";
import { startJaeger } from "./jaeger.ts";

let jaeger;
let model;
let site;
beforeAll(async () => {
  [jaeger, model] = await Promise.all([startJaeger(), startOutside()]);
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", jaeger.otlpUrl);
  vi.stubEnv("OTEL_BSP_SCHEDULE_DELAY", "100");
  site = await startParcels({
    SKILLBUS_LOG_LEVEL: "error",
    SKILLBUS_MODEL: "scripted",
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "none",
  });
});
afterAll(async () => {
  await site?.stop();
  model?.stop();
  await jaeger?.stop();
});

/** Services export on their own, so a trace is whole only when these spans and every parent have come. */
function traceWith(id, ...names) {
  return vi.waitFor(async () => {
    const spans = await jaeger.trace(id);
    expect(spans.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    expect(spans.filter(({ parentSpanId }) => !spans.some(({ spanId }) => spanId === parentSpanId))).toHaveLength(1);
    return spans;
  }, patiently);
}
const linksOf = (spans) => spans.flatMap(({ links = [] }) => links.map(({ traceId }) => traceId));
async function laterReply({ conversation, sequence }) {
  await expect.poll(async () => (await site.replies(conversation)).length, patiently).toBe(sequence + 1);
  return (await site.replies(conversation)).at(-1);
}

describe("a failed turn in Jaeger", () => {
  let reply;
  let spans;
  beforeAll(async () => {
    await site.askForCode();
    site.answerSms(503);
    reply = await site.askForCode();
    spans = await traceWith(reply.traceId, "send_pickup_code", "POST /v1/conversations/{conversation}/messages");
  });

  it("is found by skill, by conversation and by error", async () => {
    const searches = [
      ["skillbus-router", { "skillbus.skill": "send_pickup_code", "skillbus.status": "failed" }],
      ["skillbus-router", { "skillbus.conversation": reply.conversation }],
      ["skillbus-router", { "error.type": "tool_unavailable" }],
      ["skillbus-parcels", { "error.type": "tool_unavailable" }],
    ];
    for (const [service, tags] of searches)
      expect(await jaeger.find(service, tags), JSON.stringify(tags)).toEqual([reply.traceId]);
  });

  it("is one trace through each service, with the candidates and the reason", () => {
    expect(new Set(spans.map(({ service }) => service))).toEqual(
      new Set(["skillbus-gateway", "skillbus-router", "skillbus-parcels"]),
    );
    const tags = Object.assign({}, ...spans.map((span) => span.tags));
    expect(String(tags["skillbus.candidates"])).toContain("send_pickup_code");
    expect(tags["skillbus.reason"]).toMatch(/\w/);
  });

  it("shows each step, retry and undo, and marks the step that failed", () => {
    const steps = spans
      .filter(({ tags }) => tags["skillbus.tool"])
      .sort((a, b) => a.startTimeUnixNano - b.startTimeUnixNano)
      .map(({ tags, failed }) => `${tags["skillbus.tool"]} ${tags["skillbus.attempt"]}${failed ? " failed" : ""}`);
    expect(steps).toEqual([
      "issue_code 1",
      "send_sms 1 failed",
      "send_sms 2 failed",
      "send_sms 3 failed",
      "revoke_code 1",
    ]);
  });
});

describe("Jaeger", () => {
  it("shows each model call with its tokens and what verification rejected, and none of the user's words", async () => {
    const content = JSON.stringify({ reason: "they asked", requests: [{ skill: "get_weather", values: {} }] });
    model.script = () => ({
      choices: [{ message: { content }, finish_reason: "stop" }],
      usage: { prompt_tokens: 70, completion_tokens: 9 },
    });
    const { traceId } = await site.send("model", {
      text: "something about that thing for Zanzibar, ring 13800138000, sort out the delivery",
      user: customer,
    });
    const spans = await traceWith(traceId, "chat scripted");
    expect(Number(spans.find(({ name }) => name === "chat scripted").tags["gen_ai.usage.input_tokens"])).toBe(70);
    expect(spans.flatMap(({ tags }) => tags["skillbus.rejections"] ?? [])).not.toEqual([]);
    expect(JSON.stringify(spans)).not.toMatch(/zanzibar|13800138000/i);
  });

  it("links an approved run to the turn that asked for it", async () => {
    const invoke = { skill: "refund_order", params: { order_id: "A10227" }, confirmed: true };
    const pending = await site.send("refund", { invoke, user: customer });
    await site.admin.act((await site.admin.cases()).cases[0].id, "approve");
    const spans = await traceWith((await laterReply(pending)).traceId, "refund_order");
    expect(linksOf(spans)).toContain(pending.traceId);
  });

  it("links a fired task to the turn that scheduled it", async () => {
    const params = { title: "stretch", schedule_time: new Date(Date.now() + 3000).toISOString() };
    const created = await site.send("task", { invoke: { skill: "create_task", params }, user: customer });
    const spans = await traceWith((await laterReply(created)).traceId, "scheduled notice");
    expect(linksOf(spans)).toContain(created.traceId);
  });
});
