import { once } from "node:events";
import { createServer } from "node:http";

/** Takes OTLP exports and drops them, so that services pay for every span while no collector shares the cores. */
export async function startTraceSink() {
  const server = createServer((request, response) => request.resume().on("end", () => response.end())).listen(
    0,
    "127.0.0.1",
  );
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}
