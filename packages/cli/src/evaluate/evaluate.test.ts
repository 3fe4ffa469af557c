import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { runCli } from "../../../../test/support/cli.ts";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { loadSets } from "./find-sets.ts";
import { jsonLines } from "./json-lines.ts";

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, rows] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), lines(rows));
  }
  return folder;
}

const alarm = {
  name: "set_alarm",
  description: "Set an alarm.",
  examples: ["wake me up at seven", "set an alarm for noon", "alarm please"],
  parameters: { type: "object", properties: { at: { type: "string", format: "date-time" } }, required: ["at"] },
};
const weather = {
  name: "Weather.Get",
  description: "Give the forecast.",
  domain: null,
  examples: ["will it rain", "is it sunny", "会下雨吗"],
};

describe("JSON lines", () => {
  async function read(...chunks) {
    const rows = [];
    for await (const row of jsonLines(Readable.from(chunks, { objectMode: false }), "f", z.object({ a: z.string() })))
      rows.push(row.a);
    return rows;
  }

  it("are read with a byte order mark, CRLF, blank lines and no last line end, however the bytes arrive", async () => {
    const bytes = Buffer.from('\ufeff{"a":"退\u2028款"}\r\n\r\n  \r\n{"a":"b"}');
    expect(await read(...[...bytes].map((byte) => Buffer.of(byte)))).toEqual(["退\u2028款", "b"]);
  });

  it.each([
    [Buffer.from('{"a":"b"}\n\n{"a":'), "f, line 3: not JSON"],
    [Buffer.from('{"a":1}'), "f, line 1: a: "],
    [Buffer.from('{"a":"b"}\n{"a":"café"}', "latin1"), "f, line 2: not UTF-8"],
    [Buffer.from('\ufeff{"a":"b"}', "utf16le"), "f, line 1: not UTF-8"],
  ])("give an error that names the line (%#)", async (bytes, message) => {
    await expect(read(bytes)).rejects.toThrow(message);
  });
});

describe("skillbus route", () => {
  it("answers each line in order, fills times in the line's zone, and stops at a bad line after answering the rest", async () => {
    const input = lines([
      { text: "wake me up tomorrow at 7am", sentAt: "2040-03-05T22:30:00Z", timezone: "Asia/Shanghai", other: 1 },
      { text: "明天会下雨吗" },
      { text: "penguins are funny birds" },
      { text: "will it rain", timezone: "Mars/Olympus" },
    ]);
    const cwd = folderOf({ "skills.jsonl": [alarm, weather] });
    const { code, stdout, stderr } = await runCli(["route", "--skills", "skills.jsonl"], { cwd, input });

    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual([
      {
        skill: "set_alarm",
        candidates: ["set_alarm", "Weather.Get"],
        params: { at: "2040-03-07T07:00:00+08:00" },
        decidedBy: "words",
      },
      { skill: "Weather.Get", candidates: ["Weather.Get", "set_alarm"], params: {}, decidedBy: "words" },
      expect.objectContaining({ skill: null, candidates: [expect.any(String), expect.any(String)] }),
    ]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("stdin, line 4: timezone")]);
  });
});

describe("skillbus eval", () => {
  it("scores every kind of set below a folder, and lists its mistakes", async () => {
    const call = {
      text: "set an alarm for tomorrow at 7am",
      sentAt: "2040-03-05T09:00:00Z",
      timezone: "UTC",
      skills: [alarm],
    };
    const time = { text: "tomorrow", now: "2016-11-07T00:00:00", type: "date" };
    const folder = folderOf({
      "home/skills.jsonl": [alarm, weather],
      "home/messages.jsonl": [
        { text: "will it rain today", skill: "Weather.Get" },
        { text: "is it sunny", skill: "set_alarm" },
        { text: "penguins are funny birds", skill: null },
      ],
      "times.jsonl": [
        { ...time, values: ["2016-11-08"] },
        { ...time, values: ["2016-11-09"] },
      ],
      "calls.jsonl": ["2040-03-06T07:00:00+00:00", "2040-03-06T19:00:00+00:00"].map((at) => ({
        ...call,
        expected: [{ skill: "set_alarm", params: { at: [at], label: ["", null] } }],
      })),
    });
    const { sets } = JSON.parse((await runCli(["eval", folder, "--json"])).stdout);

    expect(sets).toMatchObject([
      { set: "calls.jsonl", kind: "calls", percent: { routed: 100, call: 50 } },
      {
        set: "home",
        rows: 3,
        percent: { top1: 50, top5: 100, routed: 50, declined: 100 },
        confusions: [{ expected: "set_alarm", got: "Weather.Get", count: 1, example: "is it sunny" }],
      },
      { set: "times.jsonl", kind: "times", percent: { right: 50, wrong: 50, asked: 0 } },
    ]);
  });

  it.each([
    [{}, "holds no set"],
    [{ "messages.jsonl": [{ text: "hi", skill: null }] }, /Cannot read .*skills.jsonl/],
    [{ "skills.jsonl": [alarm, alarm] }, "line 2: name: an earlier line has the same name"],
    [
      { "skills.jsonl": [alarm], "messages.jsonl": [{ text: "hi", skill: "set_alram" }] },
      "line 1: skill: is not the name",
    ],
  ])("refuses a folder that it would score wrongly (%#)", async (files, message) => {
    await expect(loadSets(folderOf(files), undefined)).rejects.toThrow(message);
  });
});
