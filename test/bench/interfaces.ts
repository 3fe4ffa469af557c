// One call at a time through each interface of a running `dev`, with a short and a long input, and the program's start.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { httpClient, natsClient } from "@skillbus/client";
import { pause } from "@skillbus/runtime";
import { runCli } from "../support/cli.ts";
import { startDev } from "../support/dev.ts";
import { scratchFolder } from "../support/folders.ts";
import { measure, quantile } from "./measure.ts";

const user = { id: "demo", verified: true };
const balance = { user, invoke: { skill: "get_balance" } };
const SKILL_FILE = new URL("../../packages/skill/src/testing/send_pickup_code.txt", import.meta.url);

async function medianOf(times, work) {
  const took = [];
  for (let n = 0; n < times; n++) {
    const began = performance.now();
    const after = await work(n);
    took.push(performance.now() - began);
    if (typeof after === "function") await after();
  }
  return { "median ms": quantile(took, 0.5) };
}

export async function interfaces({ seconds }) {
  const [data, skills] = [scratchFolder(), scratchFolder()];
  const env = { SKILLBUS_EMBEDDING_MODEL: process.env.SKILLBUS_EMBEDDING_MODEL ?? "" };
  const dev = await startDev({ data, env, args: ["--skills", skills] });
  const http = httpClient({ url: dev.url, key: dev.appKey });
  const nats = await natsClient({ url: dev.natsUrl });
  const stream = http.replies("streamed")[Symbol.asyncIterator]();

  async function callTool() {
    const response = await fetch(`${dev.url}/mcp`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${dev.appKey}`,
        "skillbus-user": user.id,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name: "get_balance", arguments: {} },
      }),
    });
    if (!(await response.text()).includes("balance")) throw new Error("The MCP call failed.");
  }
  const rambling = "we were away last week and the neighbours took in our post. ".repeat(130);
  const calls = {
    "a read, client over HTTP": () => http.send("http", balance),
    "a read, client over NATS": () => nats.send("nats", balance),
    "a read, until the reply stream has it": () => Promise.all([stream.next(), nats.send("streamed", balance)]),
    "a read, over MCP": callTool,
    "a short message": () => http.send("short", { user, text: "what's left in my account" }),
    "a message of 7,800 characters": () => http.send("long", { user, text: rambling }),
    "a page of 200 stored replies": () => http.history("http", { limit: 200 }),
  };

  const rows = {};
  try {
    for (const [label, call] of Object.entries(calls)) {
      rows[label] = { "median ms": (await measure({ inFlight: 1, seconds: seconds / 4 }, call)).median };
    }
    rows["a skill file in a new domain, until it is listed"] = await medianOf(1, async () => {
      writeFileSync(join(skills, "code.yaml"), readFileSync(SKILL_FILE));
      while (!(await http.skills()).some(({ name }) => name === "send_pickup_code")) await pause(20);
    });
  } finally {
    await Promise.all([http.close(), nats.close()]);
    await dev.stop();
  }
  rows["dev, a second start"] = await medianOf(3, async () => (await startDev({ data, env })).stop);
  rows["skillbus --help"] = await medianOf(5, () => runCli(["--help"]));
  rows["skillbus check, one file"] = await medianOf(3, () => runCli(["check", skills]));
  return rows;
}
