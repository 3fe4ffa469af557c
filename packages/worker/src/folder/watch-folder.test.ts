import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { defineDomain, Refusal } from "@skillbus/skill";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { pickupYaml } from "../../../skill/src/testing/load.ts";
import { Loader } from "../skills/loader.ts";
import { loadFolder } from "./load-folder.ts";
import { watchFolder } from "./watch-folder.ts";

function folderOf(files) {
  const folder = scratchFolder();
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { folder, write };
}

const greet = `import { defineSkill, Refusal, z } from "skillbus";
import { word } from "./lib/word.ts";

export default defineSkill({
  name: "greet_user",
  domain: "shop",
  effect: "read",
  description: word,
  parameters: z.object({ name: z.string() }),
  run: ({ name }: { name: string }) => new Refusal("rude", name),
});`;
const word = (text) => `export const word: string = "${text}";`;

describe("a folder with no node_modules", () => {
  it("gives new domains and adds to built-in ones, with skillbus as the running copy", async () => {
    const { folder } = folderOf({
      "a/pickup.YML": pickupYaml,
      "greet.ts": greet,
      "lib/word.ts": word("Hello"),
      ".#lock.yaml": "{",
      "notes.md": "",
    });

    const { domains, problems } = await loadFolder(folder, [defineDomain({ name: "shop" })]);

    expect(problems).toEqual([]);
    expect(domains.map(({ name, skills }) => [name, skills.length])).toEqual([
      ["shop", 1],
      ["parcels", 1],
    ]);
    expect(domains[0].skills[0].definition.run({ name: "" })).toBeInstanceOf(Refusal);
  });

  it("names the file and line of a syntax error, a missing domain and a wrong encoding", async () => {
    const { folder } = folderOf({
      "a.ts": "const a = 1;\n\nconst b = ;",
      "b.yaml": "# A skill\nskill:\n  name: find_it",
      "c.yaml": Buffer.from(`\uFEFF${pickupYaml}`, "utf16le"),
    });

    expect((await loadFolder(folder)).problems).toMatchObject([
      { file: expect.stringContaining("a.ts"), line: 3 },
      { file: expect.stringContaining("c.yaml"), message: expect.stringContaining("not UTF-8") },
      { file: expect.stringContaining("b.yaml"), line: 2, message: expect.stringContaining("domain: is missing") },
    ]);
  });
});

describe("a watched folder", () => {
  async function watch(files) {
    const { folder, write } = folderOf(files);
    const log = { error: vi.fn(), warn: vi.fn() };
    const loaders = new Map();
    const watcher = await watchFolder(folder, [], log, async (domains) => {
      for (const domain of domains) {
        if (!loaders.has(domain.name)) loaders.set(domain.name, new Loader({ env: {}, log }, domain));
        await loaders.get(domain.name).load({ domain });
        loaders.get(domain.name).library.accept();
      }
    });
    onTestFinished(() => watcher.stop());
    const offered = () =>
      [...loaders.values()].flatMap(({ library }) =>
        library.offered.map(({ skill }) => skill.card.description.slice(0, 5)),
      );
    const logged = (text) =>
      vi.waitFor(() => expect(log.error).toHaveBeenCalledWith(expect.stringContaining(text)), 90_000);
    return {
      folder,
      write,
      offered,
      logged,
      offers: (expected) => vi.waitFor(() => expect(offered()).toEqual(expected), 90_000),
    };
  }

  it("follows a new domain, an edit to an imported file, a broken edit and a removal", async () => {
    const { folder, write, offered, offers, logged } = await watch({ "greet.ts": greet, "lib/word.ts": word("Hello") });

    write("pickup.yaml", pickupYaml);
    write("lib/word.ts", word("Howdy"));
    await offers(["Howdy", "Text "]);

    write("pickup.yaml", "skill: [");
    await logged("not valid YAML");
    expect(offered()).toEqual(["Howdy", "Text "]);

    write("pickup.yaml", pickupYaml.replace("domain: parcels", "domain: Parcels!"));
    await logged("domain: must be");
    expect(offered()).toEqual(["Howdy", "Text "]);

    rmSync(join(folder, "pickup.yaml"));
    await offers(["Howdy"]);
  });

  it("keeps the last good version of a skill whose edit fails its own test", async () => {
    const test = `tests:
  - name: sends the code
    tools: { issue_code: { result: { state: READY } }, revoke_code: { result: {} }, send_sms: { result: { accepted: true } } }
    turns: [{ say: code for P1234, expect: { skill: send_pickup_code, params: { parcel_id: P1234 }, status: done } }]`;
    const { write, offered, offers, logged } = await watch({ "pickup.yaml": pickupYaml, "pickup.test.yaml": test });

    write("pickup.yaml", pickupYaml.replace("Text the", "Wrong the").replace('"READY"', '"SET"'));
    await logged('fails the test "sends the code"');
    expect(offered()).toEqual(["Text "]);

    write("pickup.yaml", pickupYaml.replace("Text the", "Right the"));
    await offers(["Right"]);
  });
});
