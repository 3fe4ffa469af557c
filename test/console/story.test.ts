import { stageIncludes } from "@skillbus/catalog";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { customer, startParcels } from "../admin/parcels.ts";
import { patiently } from "../support/eventually.ts";
import { openBrowser } from "./browser.ts";

const SKILL = "send_pickup_code";
const SAMPLES = 3;
const earlyUser = Array.from({ length: 500 }, (_, n) => `user-${n}`).find((id) => stageIncludes("5", SKILL, id));

let site;
let browser;
let page;
const requests = [];
const complaints = [];

beforeAll(async () => {
  site = await startParcels({
    SKILLBUS_NEW_SKILLS: "shadow",
    SKILLBUS_GATE_SAMPLES: String(SAMPLES),
    SKILLBUS_JAEGER_URL: "http://127.0.0.1:16686",
    SKILLBUS_LOG_LEVEL: "error",
  });
  for (const { name } of (await site.admin.skills()).skills) {
    if (name !== SKILL) await site.admin.setStage(name, { stage: "live", force: true });
  }
  browser = await openBrowser();
  page = await browser.newPage();
  page.setDefaultTimeout(patiently.timeout);
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && complaints.push(message.text()));
});

afterAll(async () => {
  await browser?.close();
  await site?.stop();
});

const open = (name) => page.getByRole("navigation", { name: "Pages", exact: true }).getByRole("link", { name }).click();
const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
const see = (text) => page.getByText(text).first().waitFor();

async function chat(text) {
  const replies = page.getByRole("log").getByRole("article");
  await page.getByLabel("Message").fill(text);
  const before = await replies.count();
  await page.keyboard.press("Enter");
  await replies.nth(before).waitFor();
  // Polling can show the reply first. The page takes another message only once it has emptied the field.
  await expect.poll(() => page.getByLabel("Message").inputValue(), patiently).toBe("");
  return replies.nth(before).innerText();
}

async function newChat() {
  await open("Playground");
  await press("New conversation");
  await page.getByRole("article").first().waitFor({ state: "detached" });
}

describe("an operator at the console", () => {
  it("is turned away with a wrong key, and signed in by the link, which leaves no key in the address", async () => {
    await page.goto(site.url);
    await page.getByLabel("Admin key").fill(site.appKey);
    await press("Sign in");
    await see("That is not the admin key.");

    await page.goto(`${site.url}/#key=${site.adminKey}`);
    await page.getByRole("link", { name: SKILL }).click();
    expect(page.url()).not.toContain(site.adminKey);
  });

  it("takes a new skill from shadow to live, one gate at a time", async () => {
    await press("5%");
    await see(`cannot go to 5: shadow has 0 of the ${SAMPLES} samples`);

    for (let turn = 0; turn < SAMPLES; turn++) expect((await site.askForCode(earlyUser)).actions).toEqual([]);
    expect(site.outside.calls).toEqual([]);

    for (const stage of ["5%", "50%", "live"]) {
      await press(stage);
      await see(`${SKILL} is now ${stage}.`);
      await expect.poll(async () => (await site.askForCode(earlyUser)).status, patiently).toBe("done");
      for (let turn = 1; turn < SAMPLES; turn++) await site.askForCode(earlyUser);
    }
    const { entries } = await site.admin.audit({ limit: 3 });
    expect(entries.map(({ detail }) => [detail.to, detail.force])).toEqual([
      ["live", undefined],
      ["50", undefined],
      ["5", undefined],
    ]);
  });

  it("sees the breaker open without reloading, and finds the failing step", async () => {
    site.answerSms(503);
    await Promise.all(Array.from({ length: 5 }, () => site.askForCode(earlyUser)));
    await see("breaker open");

    await page.getByRole("row").filter({ hasText: "tool_unavailable" }).getByRole("link").first().click();
    const step = page.getByRole("listitem").filter({ hasText: "send_sms" });
    expect(await step.innerText()).toMatch(/failed\s+3 attempts/);
    const trace = await page.getByRole("link", { name: "Open in Jaeger" }).getAttribute("href");
    expect(trace).toMatch(/^http:\/\/127.0.0.1:16686\/trace\/[\da-f]{32}$/);
  });

  it("accepts a correction, after which the same phrase reaches the right skill", async () => {
    const phrase = "redirect order A10230 back to your warehouse";
    const decide = async () =>
      (await site.send(crypto.randomUUID(), { text: phrase, user: customer })).actions[0]?.skill;
    await newChat();
    await chat(phrase);
    await chat("I don't want to change the address, I want to cancel");
    expect(await decide()).not.toBe("cancel_order");

    await open("Corrections");
    const group = page.locator("form").filter({ hasText: "Wanted cancel_order, got update_order_address" });
    await group.getByLabel(phrase).check();
    await press("Accept", group);
    await see("Accepted 1.");
    await expect.poll(decide, patiently).toBe("cancel_order");
  });

  it("approves a large refund, and the user gets the final reply", async () => {
    await newChat();
    await chat("refund order A10227");
    expect(await chat("yes")).toContain("pending");

    await open("Inbox");
    await page.getByRole("link", { name: /649\.00/ }).click();
    await press("Approve");
    await see("Closed by admin (approve)");

    await open("Playground");
    await page.getByRole("article").nth(2).waitFor();
    expect(await page.getByRole("article").nth(2).innerText()).toContain("done");
    expect(await chat("what is my balance?")).toContain("1,649.00");
  });

  it("reads a user's markup as text, and gets there by keyboard", async () => {
    const text = '<img src="/nowhere" onerror="document.title = 1"> <b>hello</b>';
    await site.send("markup", { text, user: { id: "<i>mallory</i>" } });
    for (const key of ["Escape", "2"]) await page.keyboard.press(key);
    await page.getByLabel("Words in the message").waitFor();
    await page.keyboard.press("/");
    await page.keyboard.type("<B>hello\n");
    await page.getByRole("link", { name: text }).press("Enter");
    expect(await page.locator(".said").innerText()).toBe(text);
    expect(await page.locator("main img, main b").count()).toBe(0);
  });

  it("gets every page within a phone's width", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const name of ["Skills", "Turns", "Inbox", "Corrections", "Playground", "Manage", "Audit log"]) {
      await open(name);
      await page.getByRole("heading", { name, exact: true }).waitFor();
      await page.getByText("Loading…").waitFor({ state: "detached" });
      expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBeLessThanOrEqual(360);
    }
  });

  it("has loaded nothing from another host, sent no key in an address, and met no error", () => {
    const addresses = requests.map((url) => url.replace(/#.*/, ""));
    expect(addresses.filter((url) => !url.startsWith(site.url) || url.includes(site.adminKey))).toEqual([]);
    expect(complaints).toEqual([]);
  });
});
