import { PassThrough } from "node:stream";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startLedger } from "../../../../services/gateway/src/testing/ledger.ts";
import { runCli } from "../../../../test/support/cli.ts";
import { eventually } from "../../../../test/support/eventually.ts";
import { runChat } from "./prompt.ts";

let ledger;
beforeAll(async () => {
  ledger = await startLedger();
});
afterAll(() => ledger?.stop());

function openTerminal(conversation) {
  const input = Object.assign(new PassThrough(), { isTTY: true });
  const output = Object.assign(new PassThrough(), { isTTY: true });
  let screen = "";
  output.on("data", (chunk) => {
    screen += chunk;
  });
  return {
    ended: runChat({ url: ledger.url, key: ledger.appKey, user: { id: "ann" }, conversation, input, output }),
    type: (keys) => input.write(keys),
    screen: () => screen,
    shows: (text) => eventually(() => expect(screen).toContain(text)),
  };
}

describe("on a terminal", () => {
  it("shows notices that were missed and those that come, and keeps the line being typed", async () => {
    await ledger.storeNotices("desk", ["while you were away"]);
    const terminal = openTerminal("desk");
    await terminal.shows("while you were away");
    terminal.type("write apples ");
    await ledger.storeNotices("desk", ["ring \u001b]0;title\u0007ring"]);
    await terminal.shows("ring ring");
    terminal.type("in the ledger\r");
    await terminal.shows("Noted apples.");
    terminal.type("/skills\r");
    await terminal.shows("count_entries");
    terminal.type("/quit\r");

    expect(await terminal.ended).toBe(true);
    expect(terminal.screen().match(/Noted apples/g)).toHaveLength(1);
    expect(terminal.screen()).not.toContain("\u001b]");
  });

  it("leaves on Ctrl-C, even while a reply is awaited", async () => {
    const gate = ledger.hold("pears");
    const terminal = openTerminal("hurry");
    await terminal.shows("you are ann");
    terminal.type("write pears in the ledger\r");
    await gate.reached;
    terminal.type("\u0003");
    await terminal.ended;
    gate.open();
    expect(terminal.screen()).toContain("may still be done");
  });
});

describe("skillbus chat", () => {
  const chat = (args, input = "", key = ledger.appKey) =>
    runCli(["chat", ...args], { input, env: { SKILLBUS_URL: ledger.url, SKILLBUS_APP_KEY: key } });

  it("answers piped lines in order, however they were saved, and exits 1 for a refusal", async () => {
    const lines = "\ufeffwrite figs in the ledger\r\n\r\nwrite plums in the ledger";
    const [known, guest] = await Promise.all([
      chat(["--user", "bob", "--json"], lines),
      chat(["write figs in the ledger"]),
    ]);
    const texts = known.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text);
    expect([known.code, texts]).toEqual([0, ["Noted figs.", "Noted plums."]]);
    expect(guest).toMatchObject({ code: 1, stdout: expect.stringContaining("login_required") });
  });

  it("sends no line whose letters were lost to another encoding", async () => {
    const { code, stdout, stderr } = await chat(["--user", "bob"], Buffer.from("write café in the ledger", "latin1"));
    expect([code, stdout, stderr]).toEqual([1, "", expect.stringContaining("not UTF-8")]);
  });

  it("names a wrong key", async () => {
    expect(await chat(["hi"], "", "sb_wrong")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^SKILLBUS_APP_KEY/),
    });
  });
});
