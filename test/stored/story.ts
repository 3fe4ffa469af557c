import { startDeployment } from "../support/deployment.ts";

/** Grants in a dump are signed with a key derived from this. */
const SECRET = "the secret of the stored-format fixtures, and of nothing else";

export const user = { id: "demo", verified: true };
export const reminder = {
  id: "e1",
  user,
  text: "remind me to renew the lease on 5 March 2099 at 9am",
  timezone: "Asia/Shanghai",
};

export const openOn = (postgres) => startDeployment({ env: { DATABASE_URL: postgres.url, SKILLBUS_SECRET: SECRET } });
