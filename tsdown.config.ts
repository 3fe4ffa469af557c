import { cp } from "node:fs/promises";
import { join } from "node:path";
import { defineConfig } from "tsdown";

const libraries = { index: "packages/skill/src/index.ts", client: "packages/client/src/index.ts" };
const shared = { platform: "node", target: "node20", fixedExtension: false, report: false } as const;

/** Migrations, YAML skills, policies, the console's files and project templates: what the code reads at run time. */
function isAsset(path: string): boolean {
  if (path.includes("/templates/")) return true;
  return !/\.tsx?$|\/(node_modules|testing|app|\.[^/]+|package\.json|tsconfig\.json|\d+_snapshot\.json)$/.test(path);
}

export default defineConfig([
  // dist/ mirrors the tree, so that a path relative to import.meta.url means the same in both.
  {
    ...shared,
    name: "code",
    entry: ["packages/cli/src/main.ts", ...Object.values(libraries)],
    root: ".",
    unbundle: true,
    dts: false,
    hooks: {
      async "build:done"({ options: { outDir } }) {
        for (const top of ["packages", "services"])
          await cp(top, join(outDir, top), { recursive: true, filter: isAsset });
      },
    },
  },
  // Without `eager`, files reached through a workspace link get no declarations.
  {
    ...shared,
    name: "types",
    entry: libraries,
    outDir: "dist/types",
    dts: { emitDtsOnly: true, eager: true, tsconfig: "tsconfig.types.json" },
  },
]);
