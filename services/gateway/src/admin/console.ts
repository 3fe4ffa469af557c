import { readFile } from "node:fs/promises";
import { consoleFiles, consoleFolder } from "@skillbus/console";
import { Hono } from "hono";
import { Problem } from "../problem.ts";

const headers = {
  "Content-Security-Policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    // No text can become markup, even through a mistake in the console's own code.
    "require-trusted-types-for 'script'",
  ].join("; "),
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

/** The console's files hold no data, so they need no key. */
export function serveConsole(): Hono {
  const app = new Hono();
  for (const { path, file, type } of consoleFiles) {
    app.get(path, async () => {
      const body = await readFile(new URL(file, consoleFolder), "utf8").catch(() => {
        throw new Problem(404, "not_found", "The console is not built. Run `npm run build`.");
      });
      return new Response(body, { headers: { ...headers, "Content-Type": `${type}; charset=utf-8` } });
    });
  }
  return app;
}
