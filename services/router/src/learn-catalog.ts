import type { Catalog } from "@skillbus/catalog";
import type { Routing } from "@skillbus/routing";
import { batched, type Log } from "@skillbus/runtime";

/** Keeps routing fitted to the catalog. The function that it returns resolves once the fit is up to date. */
export function learnCatalog(catalog: Catalog, routing: Routing, log: Log): () => Promise<void> {
  let learnt: unknown;
  const learn = batched<void, void>(async () => {
    const { current } = catalog;
    // A breaker changes the snapshot but not its skills.
    if (current.skills !== learnt) await routing.learn(current.routable());
    learnt = current.skills;
    return [];
  });
  catalog.onChange(() => void learn().catch((err) => log.error({ err }, "could not learn the catalog")));
  return learn;
}
