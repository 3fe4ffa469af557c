import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { defineDomain, defineTool } from "@skillbus/skill";
import { compileDomain, describeProblem, McpServers, parseSkillFile, readTests } from "@skillbus/skill/engine";
import { Command } from "commander";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { createProject } from "../../packages/cli/src/starter/create-project.ts";
import { scratchFolder } from "../support/folders.ts";
import { blocksOf, pages, root, textOf } from "./blocks.ts";

const run = promisify(execFile);
const blocks = pages.flatMap(blocksOf);
const written = (...languages) => blocks.filter(({ language }) => languages.includes(language));

function save(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

describe("the manual", () => {
  it("has TypeScript that type-checks against the package, as does the starter project", {
    timeout: 240_000,
  }, async () => {
    const folder = scratchFolder();
    await createProject(join(folder, "starter"), []);
    for (const { page, line, file = `line-${line}.ts`, code } of written("ts", "typescript")) {
      save(join(folder, page, file), code);
    }
    const paths = {
      skillbus: [join(root, "packages/skill/src/index.ts")],
      "skillbus/client": [join(root, "packages/client/src/index.ts")],
    };
    const config = { extends: join(root, "tsconfig.base.json"), compilerOptions: { paths }, include: ["**/*.ts"] };
    save(join(folder, "tsconfig.json"), JSON.stringify(config));
    save(join(folder, "package.json"), '{"type": "module"}');
    symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));

    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const { stdout, code } = await run(process.execPath, [tsc], { cwd: folder }).catch((failure) => failure);
    expect([stdout, code]).toEqual(["", undefined]);
  });

  it.for(written("yaml", "yml"))("has YAML that loads, at $where", async ({ code, where }) => {
    const data = parse(code);
    expect(data).toBeTypeOf("object");
    if (data.skill) expect(await problemsOfSkill(code, where)).toEqual([]);
    if (data.tests) expect((await readTests(save(join(scratchFolder(), "a.test.yaml"), code))).problems).toEqual([]);
  });

  it.for(written("json"))("has JSON that parses, at $where", ({ code }) => {
    expect(() => JSON.parse(code)).not.toThrow();
  });

  it("has JavaScript and shell that parse", async () => {
    for (const { code, line } of written("js"))
      await run(process.execPath, ["--check", save(join(scratchFolder(), `${line}.mjs`), code)]);
    const scripts = written("sh", "bash").map(({ code, where }) =>
      run("bash", ["-n", "-c", code.replace(/<(\w[\w -]*)>/g, "placeholder"), where]),
    );
    expect((await Promise.allSettled(scripts)).flatMap(({ reason }) => reason?.stderr ?? [])).toEqual([]);
  });

  it("uses only commands and options that skillbus has", async () => {
    const folder = join(root, "packages/cli/src/commands");
    const files = readdirSync(folder).filter((name) => !name.includes(".test."));
    const modules = await Promise.all(files.map((name) => import(join(folder, name))));
    const commands = modules
      .flatMap(Object.values)
      .flat()
      .filter((value) => value instanceof Command);

    const unknown = written("sh", "bash").flatMap(({ code, where }) =>
      [...code.replaceAll("\\\n", " ").matchAll(/(?:^|[|&;] *|=\S* )skillbus (\w[^\n|&;#]*)/gm)].flatMap(([, line]) =>
        unknownWords(line, commands).map((word) => `${where}: ${word}`),
      ),
    );
    expect(unknown).toEqual([]);
  });

  it("links only to files that exist", () => {
    const broken = pages.flatMap((page) =>
      [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)[^)]*\)/g)]
        .filter(([, target]) => !existsSync(join(root, dirname(page), target)))
        .map(([, target]) => `${page}: ${target}`),
    );
    expect(broken).toEqual([]);
  });
});

/** Tools and variables that a block leaves to the text around it are filled in. */
async function problemsOfSkill(code, where) {
  const { content, problems } = parseSkillFile(code, where);
  if (!content) return problems.map(describeProblem);
  const called = new Set([...code.matchAll(/call_tool: (\w+)/g)].map(([, name]) => name));
  for (const { name } of content.tools) called.delete(name);
  const tools = [...called].map((name) => defineTool({ name, run() {} }));
  const env = Object.fromEntries(
    [...code.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => [name, "http://example.invalid"]),
  );
  const domain = defineDomain({ name: content.definition.domain ?? "manual", skills: [content], tools });
  return (await compileDomain(domain, { env, mcp: new McpServers() })).problems.map(describeProblem);
}

function unknownWords(line, commands) {
  const [name, ...words] = line
    .replace(/"[^"]*"|'[^']*'/g, "text")
    .split(" -- ")[0]
    .trim()
    .split(/\s+/);
  const top = commands.find((command) => command.name() === name);
  if (!top) return [name];
  const path = [top];
  for (const word of words) path.push(...path.at(-1).commands.filter((command) => command.name() === word));
  const known = ["--help", ...path.flatMap(({ options }) => options).map(({ long }) => long)];
  return words.filter((word) => word.startsWith("--") && !known.includes(word.split("=")[0]));
}
