import { randomInt } from "node:crypto";
import getPort, { portNumbers } from "get-port";

/** A port to bind some seconds from now. It is below those that the kernel hands out, so no other test is given it. */
export const reservePort = () => getPort({ port: portNumbers(randomInt(10_000, 30_000), 32_000) });
