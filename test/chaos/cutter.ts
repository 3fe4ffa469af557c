import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between services and Postgres. While armed, it drops a connection just after a commit has gone in. */
export async function startCutter(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  const cutter = { armed: 0, cuts: 0, port: 0, stop };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: hostname, port: Number(port), noDelay: true });
    const drop = () => [client, upstream].map((socket) => sockets.delete(socket.destroy()));
    for (const socket of [client, upstream]) sockets.add(socket.on("error", drop).on("close", drop));
    client.pipe(upstream);
    upstream.on("data", (answer) => {
      // The server's own tag for a commit, or for a router's write, which commits as one statement.
      if (cutter.armed === 0 || !/COMMIT\0|UPDATE [1-9]|SELECT [1-9]/.test(answer.toString("latin1")))
        return void client.write(answer);
      // Reads carry the last tag too and are far more common, so most of those go through.
      if (!answer.includes("COMMIT\0") && cutter.passed++ % 5 !== 0) return void client.write(answer);
      cutter.armed--;
      cutter.cuts++;
      drop();
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  function stop() {
    for (const socket of sockets) socket.destroy();
    server.close();
  }
  return Object.assign(cutter, { port: server.address().port, passed: 0 });
}
