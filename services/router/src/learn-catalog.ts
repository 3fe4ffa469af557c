import type { Catalog, Snapshot } from "@skillbus/catalog";
import type { Routing } from "@skillbus/routing";
import { batched, type Log, pause } from "@skillbus/runtime";

const NEW_SKILL_WAIT_MS = 2000;

export interface LearningRouting extends Routing {
  /** Resolves once the fit is up to date with the catalog. */
  catchUp(): Promise<void>;
}

/** Keeps routing fitted to the catalog. */
export function learnCatalog(catalog: Catalog, routing: Routing, log: Log): LearningRouting {
  let learnt: Snapshot["skills"] = new Map();
  let newSkill: Promise<unknown> | undefined;

  const catchUp = batched<void, void>(async () => {
    const { current } = catalog;
    // A breaker changes the snapshot but not its skills.
    if (current.skills !== learnt) await routing.learn(current.routable());
    learnt = current.skills;
    return [];
  });

  catalog.onChange(({ skills }) => {
    const learning = catchUp().catch((err) => log.error({ err }, "could not learn the catalog"));
    // An edit stalls no turn. A request for a skill that recall has never met would go to its neighbour, so that does.
    if ([...skills.keys()].some((name) => !learnt.has(name)))
      newSkill = Promise.race([learning, pause(NEW_SKILL_WAIT_MS)]);
  });

  return {
    ...routing,
    catchUp,
    async decide(turn, surroundings) {
      if (turn.event.text !== undefined) await newSkill;
      return routing.decide(turn, surroundings);
    },
  };
}
