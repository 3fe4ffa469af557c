import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * A scripted outside service that notes every call it gets. `script(call)` may wait, and returns the status to
 * answer with, or a JSON body; by default all goes well.
 */
export async function startOutside() {
  const outside = { calls: [], script: async (_call) => 200, url: "", stop };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const call = { path: request.url, key: request.headers["idempotency-key"], body: JSON.parse(body || "{}") };
    outside.calls.push(call);
    const answer = await outside.script(call);
    const [status, json] = typeof answer === "number" ? [answer, { accepted: true }] : [200, answer];
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  outside.url = `http://127.0.0.1:${server.address().port}`;

  function stop() {
    server.closeAllConnections();
    server.close();
  }
  return outside;
}
