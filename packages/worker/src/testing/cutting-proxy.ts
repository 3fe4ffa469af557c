import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a client and the test's own Postgres, and cuts a connection when the client sends `cut.text`. */
export async function startCuttingProxy(port: number) {
  const proxy = { port: 0, cut: undefined, cuts: 0, stop: () => server.close() };
  const server = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    let deaf = false;
    client.on("data", (data) => {
      const { cut } = proxy;
      if (!cut || !data.includes(cut.text)) return void upstream.write(data);
      proxy.cut = undefined;
      proxy.cuts++;
      deaf = true;
      client.destroy();
      // Postgres gets the bytes, perhaps late, but its answer reaches nobody.
      setTimeout(() => (cut.deliver ? upstream.end(data) : upstream.destroy()), cut.afterMs ?? 0);
    });
    upstream.on("data", (data) => deaf || client.write(data));
    client.on("error", () => {}).on("close", () => deaf || upstream.destroy());
    upstream.on("error", () => {}).on("close", () => client.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  proxy.port = server.address().port;
  return proxy;
}
