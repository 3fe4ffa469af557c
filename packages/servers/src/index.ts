export { findNats, installedNats, OLDEST_NATS } from "./find-nats.ts";
export { lockFolder } from "./lock.ts";
export { type NatsServer, startNats, startNatsCluster } from "./nats.ts";
export { openPglite } from "./pglite.ts";
export { findPostgres, OLDEST_POSTGRES, type PostgresServer, startPostgres } from "./postgres.ts";
export type { Server } from "./server.ts";
