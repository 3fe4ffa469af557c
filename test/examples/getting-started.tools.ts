import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { blocksOf, root } from "../docs/blocks.ts";
import { testEnvironment } from "../support/environment.ts";
import { eventually } from "../support/eventually.ts";
import { scratchFolder } from "../support/folders.ts";
import { reservePort } from "../support/ports.ts";

const blocks = blocksOf("docs/getting-started.md");
const blockWith = (words) => blocks.find(({ code, file }) => !file && code.includes(words)).code;

it("getting started works as written, from an empty folder, in under 60 lines", async () => {
  const cwd = scratchFolder();
  const files = blocks.filter(({ file }) => file);
  for (const { file, code } of files) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }
  expect(files.flatMap(({ code }) => code.split("\n")).length).toBeLessThan(60);

  const spans = [];
  const collector = createServer(async (request, response) => {
    const { resourceSpans } = await json(request);
    spans.push(...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans).flatMap((scope) => scope.spans));
    response.end("{}");
  });
  await once(collector.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => collector.close());
  const servicePort = await reservePort();

  const bin = scratchFolder();
  const program = process.env.SKILLBUS_TEST_PROGRAM ?? join(root, manifest.bin.skillbus);
  writeFileSync(join(bin, "skillbus"), `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`, { mode: 0o755 });
  const env = testEnvironment({
    PATH: `${bin}:${process.env.PATH}`,
    PORT: "0",
    SERVICE_PORT: String(servicePort),
    SKILLBUS_LOG_LEVEL: "info",
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
  });

  function type(script, input = "") {
    const shell = spawn("sh", ["-ec", script], { cwd, env, detached: true });
    const terminal = { screen: "", ended: once(shell, "close").then(() => terminal.screen) };
    for (const stream of [shell.stdout, shell.stderr]) stream.on("data", (text) => (terminal.screen += text));
    shell.stdin.end(input);
    onTestFinished(async () => {
      if (shell.exitCode === null) process.kill(-shell.pid, "SIGINT");
      await terminal.ended;
    });
    return terminal;
  }

  type(blockWith("node service.mjs"));
  await eventually(() => fetch(`http://127.0.0.1:${servicePort}`, { method: "POST", body: "{}" }));
  const dev = type(blockWith("skillbus dev"));
  await eventually(() => expect(dev.screen).toContain("skillbus is running"));

  const transcript = blocks
    .find(({ language }) => language === "text")
    .code.trim()
    .split("\n");
  const said = transcript.flatMap((line) => (line.startsWith("> ") ? line.slice(2) : []));
  const answered = await type("skillbus chat --user demo", said.join("\n")).ended;
  expect(answered.split("\n").filter((line) => /^\S/.test(line))).toEqual(
    transcript.filter((line) => !line.startsWith(">")),
  );
  expect(await type(blockWith("6 March")).ended).toContain("will come on 2031-03-06");

  const called = await type(blockWith("/mcp")).ended;
  expect(called).toContain("will come on 2031-03-07");
  expect(await type(blockWith("/mcp")).ended).toBe(called);

  const worker = type(blockWith("skillbus worker"));
  await eventually(() => expect(worker.screen).toContain("ready"));

  const [, traceId] = (await type(blockWith("P1002")).ended).match(/trace (\w+)/);
  const failed = () => spans.filter((span) => span.traceId === traceId && span.status.code === 2);
  await eventually(() => expect(failed().map(({ name }) => name)).toContain("move_delivery"));
  const attempts = () =>
    failed().filter(({ name, status }) => name.includes("set_day") && status.message.includes("HTTP 500"));
  await eventually(() => expect(attempts()).toHaveLength(3));
});
