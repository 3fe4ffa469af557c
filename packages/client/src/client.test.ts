import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { entry, startLedger } from "../../../services/gateway/src/testing/ledger.ts";
import { eventually } from "../../../test/support/eventually.ts";
import { httpClient, natsClient } from "./index.ts";

let ledger;
beforeAll(async () => {
  ledger = await startLedger();
});
afterAll(() => ledger?.stop());

/** Stands between a client and a server, so that a test can cut their connections. */
async function startRelay(address) {
  const url = new URL(address);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let refusing = false;
  let refused = 0;
  const server = createServer((client) => {
    if (refusing) {
      refused++;
      return client.resetAndDestroy();
    }
    const upstream = connect(target);
    for (const socket of [client, upstream]) sockets.add(socket.on("error", () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = server.address().port;
  return {
    url: url.href,
    cut() {
      refusing = true;
      for (const socket of sockets) socket.destroy();
    },
    refused: () => refused,
    mend() {
      refusing = false;
    },
    stop: () => server.close(),
  };
}

describe.each(["HTTP", "NATS"])("the %s client", (channel) => {
  const own = (name) => `${name}-${channel}`;
  let relay;
  let client;
  beforeAll(async () => {
    relay = await startRelay(channel === "HTTP" ? ledger.url : ledger.natsUrl);
    client = channel === "HTTP" ? httpClient({ url: relay.url, key: ledger.appKey }) : await natsClient(relay);
  });
  afterAll(async () => {
    await client.close();
    relay.cut();
    relay.stop();
  });

  it("gives each of many parallel messages its own reply, in the caller's trace", async () => {
    const traceId = "4bf92f3577b34da6a3ce929d0e0e4736";
    const traceparent = `00-${traceId}-00f067aa0ba902b7-01`;
    const marks = Array.from({ length: 20 }, (_, index) => own(index));
    const replies = await Promise.all(marks.map((mark) => client.send(own("many"), entry(mark), { traceparent })));
    expect(replies.map(({ text, traceId }) => [text, traceId])).toEqual(
      marks.map((mark) => [`Noted ${mark}.`, traceId]),
    );
  });

  it("acts once when the connection drops before the reply", async () => {
    const gate = ledger.hold(own("cut"));
    const sending = client.send(own("cut"), entry(own("cut")));
    await gate.reached;
    relay.cut();
    gate.open();
    await eventually(() => expect(ledger.effectsOf(own("cut"))).toHaveLength(1));
    relay.mend();

    expect(await sending).toMatchObject({ status: "done", sequence: 1 });
    expect(ledger.effectsOf(own("cut"))).toHaveLength(1);
  });

  it("hands back the id when it gives up, and that id gets the first reply", async () => {
    const gate = ledger.hold(own("late"));
    const waiting = new AbortController();
    const sending = client.send(own("late"), entry(own("late")), { signal: waiting.signal }).catch((error) => error);
    await gate.reached;
    waiting.abort();
    const { eventId: id } = await sending;
    await expect(client.send(own("late"), { id, ...entry(own("late")) }, { timeoutMs: 50 })).rejects.toMatchObject({
      eventId: id,
      retryable: true,
    });
    gate.open();

    expect(await client.send(own("late"), { id, ...entry(own("late")) })).toMatchObject({
      status: "done",
      sequence: 1,
    });
    expect(ledger.effectsOf(own("late"))).toHaveLength(1);
  });

  it("throws at once for a reused id, a broken event or a conversation id that is not one token", async () => {
    await client.send(own("errors"), { id: "m1", ...entry("a") });
    const failure = (conversation, message) => client.send(conversation, message).catch((error) => error);
    expect(await failure(own("errors"), { id: "m1", ...entry("b") })).toMatchObject({
      code: "id_reused",
      retryable: false,
    });
    expect(await failure(own("errors"), { text: "hi", timezone: "Mars" })).toMatchObject({ field: "timezone" });
    expect(await failure("..", { text: "hi" })).toMatchObject({ field: "conversation" });
  });

  it("resumes a stream after a disconnect, with no gap and no repeat", async () => {
    const conversation = own("stream");
    await ledger.storeNotices(conversation, Array(150).fill("before"));
    const sequences = [];
    for await (const { sequence } of client.replies(conversation, { after: 10 })) {
      sequences.push(sequence);
      if (sequence === 150) {
        relay.cut();
        await ledger.send(conversation, entry("while away"));
        await ledger.storeNotices(conversation, ["while away"]);
        relay.mend();
      }
      if (sequence === 152) await client.send(conversation, entry("after"));
      if (sequence === 153) break;
    }
    expect(sequences).toEqual(Array.from({ length: 143 }, (_, index) => index + 11));
    expect(await client.history(conversation, { after: 151, limit: 1 })).toMatchObject({ latest: 153, hasMore: true });
  });

  it("ends a stream when its signal aborts", async () => {
    await ledger.storeNotices(own("abort"), ["only"]);
    const leaving = new AbortController();
    const texts = [];
    for await (const { text } of client.replies(own("abort"), { signal: leaving.signal })) {
      texts.push(text);
      setImmediate(() => leaving.abort());
    }
    expect(texts).toEqual(["only"]);
  });
});

it("pauses between tries when it has no time limit", async () => {
  const relay = await startRelay(ledger.url);
  onTestFinished(() => void relay.stop());
  relay.cut();
  const warning = vi.spyOn(process, "emitWarning");
  const sending = httpClient({ url: relay.url, key: ledger.appKey, timeoutMs: Infinity }).send("patient", entry("a"));
  await eventually(() => expect(relay.refused()).toBeGreaterThan(1));
  relay.mend();

  expect((await sending).status).toBe("done");
  // Node fires a timer that is too long at once, and warns.
  expect(warning).not.toHaveBeenCalledWith(expect.anything(), "TimeoutOverflowWarning");
  relay.cut();
});

it("reports wrong credentials, and does not try them for ever", async () => {
  const client = httpClient({ url: ledger.url, key: "sb_wrong" });
  const unauthorized = { code: "unauthorized" };
  await expect(client.send("a", { text: "hi" })).rejects.toMatchObject(unauthorized);
  await expect(client.replies("a")[Symbol.asyncIterator]().next()).rejects.toMatchObject(unauthorized);
  await expect(natsClient({ url: ledger.natsUrl.replace("@", "x@") })).rejects.toMatchObject(unauthorized);
});

it("lets no app on NATS read another's stored replies", async () => {
  await ledger.storeNotices("private", ["for dev alone"]);
  const { natsUrl: url } = await ledger.platform.addApp("other");
  const [honest, posing] = await Promise.all([natsClient({ url }), natsClient({ url, app: "dev" })]);
  await eventually(async () => expect((await honest.history("private")).replies).toEqual([]));
  await expect(posing.history("private")).rejects.toThrow(/permission/i);
  await Promise.all([honest.close(), posing.close()]);
});
