import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { exportSkills } from "./export-skills.ts";

const frontMatter = (file) => parse(readFileSync(file, "utf8").split(/^---$/m)[1]);

function folderWith(description) {
  const skills = scratchFolder();
  const skill = { name: "find_desk", domain: "office", effect: "read", description, steps: [{ call_tool: "find" }] };
  const tools = { find: { http: { method: "GET", url: `\${UNSET_DESKS_URL}/desks?key=sesame` } } };
  writeFileSync(join(skills, "find_desk.yaml"), JSON.stringify({ skill, tools }));
  return skills;
}

it("exports every built-in skill within the rules of the Agent Skills format", async () => {
  const files = await exportSkills([], { out: scratchFolder() });
  expect(files).toHaveLength(20);
  for (const file of files) {
    const { name, description } = frontMatter(file);
    expect(name).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
    expect(basename(dirname(file))).toBe(name);
    expect(description.length).toBeGreaterThan(0);
  }
  const refund = files.find((file) => file.includes("refund-order"));
  expect(readFileSync(refund, "utf8")).toMatch(/cannot confirm for them[\s\S]*"order_id"/);
  const order = readFileSync(
    files.find((file) => file.includes("create-order")),
    "utf8",
  );
  expect([order.includes('"sku"'), order.includes("readOnly")]).toEqual([true, false]);
});

it("exports a folder's own skills, with any description, no secret set and nothing of their tools", async () => {
  const skills = folderWith(`Finds: a desk\n# now ${"桌".repeat(2000)}`);
  const files = await exportSkills([], { skills, out: scratchFolder() });
  expect(files.map(frontMatter)).toMatchObject([
    { name: "find-desk", description: expect.stringMatching(/^Finds: a desk # now/) },
  ]);
  expect(frontMatter(files[0]).description).toHaveLength(1024);
  expect(readFileSync(files[0], "utf8")).not.toContain("sesame");
});

it("replaces an edited file only when forced, and names a skill that it does not know", async () => {
  const options = { skills: folderWith("Find a desk."), out: scratchFolder() };
  const [file] = await exportSkills(["Find-Desk"], options);
  writeFileSync(file, "edited");
  await expect(exportSkills([], options)).rejects.toThrow("--force");
  expect(readFileSync(file, "utf8")).toBe("edited");
  await exportSkills([], { ...options, force: true });
  expect(frontMatter(file).name).toBe("find-desk");
  await expect(exportSkills(["lose_desk"], options)).rejects.toThrow("lose_desk");
});
