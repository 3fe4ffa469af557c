import { afterAll, beforeAll, expect, it } from "vitest";
import { startDev } from "../support/dev.ts";
import { eventually } from "../support/eventually.ts";
import { startOutside } from "../support/outside.ts";

const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";
const APP_SPAN = "00f067aa0ba902b7";

let dev;
let collector;

beforeAll(async () => {
  collector = await startOutside();
  collector.script = async () => ({});
  const otel = {
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_BSP_SCHEDULE_DELAY: "100",
  };
  dev = await startDev({ env: { ...otel, SKILLBUS_LOG_LEVEL: "debug" } });
});

afterAll(async () => {
  await dev?.stop();
  collector?.stop();
});

function exportedSpans() {
  return collector.calls.flatMap(({ body }) =>
    body.resourceSpans.flatMap(({ resource, scopeSpans }) => {
      const service = resource.attributes.find(({ key }) => key === "service.name").value.stringValue;
      return scopeSpans.flatMap(({ spans }) => spans.map((span) => ({ ...span, service })));
    }),
  );
}

it("makes one unbroken trace of a turn, under the app's span, with no personal data in spans or logs", async () => {
  const user = { id: "demo", verified: true };
  const listed = await dev.send("look", {
    user,
    invoke: { skill: "list_orders", params: { status: "PENDING_SHIPMENT" } },
  });
  const [{ order_id }] = listed.actions[0].result.orders;
  const response = await fetch(`${dev.url}/v1/conversations/traced/messages`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${dev.appKey}`,
      "content-type": "application/json",
      traceparent: `00-${TRACE_ID}-${APP_SPAN}-01`,
    },
    body: JSON.stringify({
      id: "e1",
      user,
      text: `change the address of ${order_id} to 31 Juniper Close, Bath, phone 13912345678`,
    }),
  });
  expect(await response.json()).toMatchObject({ status: "done", traceId: TRACE_ID });

  await eventually(() => {
    const spans = exportedSpans().filter(({ traceId }) => traceId === TRACE_ID);
    const ids = [APP_SPAN, ...spans.map(({ spanId }) => spanId)];
    expect(spans.filter(({ parentSpanId }) => !ids.includes(parentSpanId))).toEqual([]);
    const stages = ["recall", "choose", "fill", "verify"].map((stage) => `skillbus-router ${stage}`);
    const names = spans.map(({ service, name }) => `${service} ${name}`);
    expect(names).toEqual(expect.arrayContaining([...stages, "skillbus-orders update_order_address"]));
    expect(spans.find(({ parentSpanId }) => parentSpanId === APP_SPAN).service).toBe("skillbus-gateway");
    const skill = spans.find(({ name }) => name === "update_order_address");
    expect(spans.filter(({ parentSpanId }) => parentSpanId === skill.spanId).length).toBeGreaterThan(1);
  });

  expect(dev.log()).toContain(TRACE_ID);
  expect(JSON.stringify(collector.calls) + dev.log()).not.toMatch(/Juniper|13912345678/);
});
