import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/folders.ts";
import { toPassages } from "../src/passages.ts";
import { policyFolder, searchPolicies } from "./policies.ts";

describe("policy search", () => {
  it.each([
    ["what is your return policy?", "Refunds and returns"],
    ["Is there a FEE for cancelling?", "Cancelling an order"],
    ["how much does shipping cost", "Shipping and delivery"],
    ["退款多久能到账", "退款与退货"],
    ["可以開發票嗎", "发票"],
  ])("answers %s from the section %s", async (question, heading) => {
    expect((await searchPolicies(policyFolder({}), question))[0].heading).toBe(heading);
  });

  it("finds nothing for a question that shares only empty words with the policies", async () => {
    expect(await searchPolicies(policyFolder({}), "what is your policy on llamas?")).toEqual([]);
  });

  it("follows an edit with no restart, in a file saved on Windows", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "Pets.MD"), "# Dogs\nNo dogs.");
    expect(await searchPolicies(folder, "dog")).toEqual([{ source: "Pets.MD", heading: "Dogs", text: "No dogs." }]);

    writeFileSync(
      join(folder, "Pets.MD"),
      "\ufeff---\r\nowner: dogs\r\n---\r\nDogs\r\n====\r\n<!-- draft -->Welcome.\r\n",
    );
    expect(await searchPolicies(folder, "dog")).toEqual([{ source: "Pets.MD", heading: "Dogs", text: "Welcome." }]);
  });

  it("cuts a long section into passages and loses none of it", () => {
    const text = "One more sentence. ".repeat(300).trim();
    const passages = toPassages("long.md", `# Long\n${text}`);
    expect(passages.length).toBeGreaterThan(4);
    expect(passages.map((passage) => passage.text).join(" ")).toBe(text);
  });

  it("names the setting when the folder is missing", () => {
    expect(() => policyFolder({ SKILLBUS_POLICY_DIR: join(scratchFolder(), "none") })).toThrow("SKILLBUS_POLICY_DIR");
  });
});
