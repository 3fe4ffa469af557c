import { listApps } from "@skillbus/store";
import type { Operations } from "./context.ts";
import { countOpenCases } from "./inbox/read.ts";

/** What the console shows on every page. */
export async function readOverview({ sql, catalog: { current }, settings }: Operations) {
  return {
    openCases: await countOpenCases(sql),
    openBreakers: [...current.skills.keys()].filter((name) => current.breaker(name) !== "closed"),
    skills: [...current.skills.keys()],
    apps: (await listApps(sql)).flatMap(({ name, revoked }) => (revoked ? [] : name)),
    jaegerUrl: settings.jaegerUrl,
  };
}
