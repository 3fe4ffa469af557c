import getPort from "get-port";

/** Starts a server on a free loopback port. Another program may take the port first, and then a new one is tried. */
export async function onFreePort<T>(start: (port: number) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(await getPort({ host: "127.0.0.1" }));
    } catch (error) {
      if (attempt === 3 || !/address already in use/i.test(String(error))) throw error;
    }
  }
}
