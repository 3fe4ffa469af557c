import { takeAdvert } from "@skillbus/catalog";
import { Advert, type AdvertAnswer, digestOf, type SkillCard } from "@skillbus/protocol";
import type { RoutingOptions } from "@skillbus/routing";
import { answerWorkers } from "./answer-workers.ts";
import type { Router } from "./router.ts";
import { casesBrokenBy } from "./trials.ts";

/** Takes workers' heartbeats into the catalog, less any edit that breaks its skill's own routing cases. */
export function serveAdverts(router: Router, embedder: RoutingOptions["embedder"]): Promise<void> {
  const { catalog, database, settings } = router;
  // A trial may outlast the worker's patience, and its next advert must not begin another.
  const trials = new Map<string, Promise<string[]>>();

  async function vet(card: SkillCard): Promise<AdvertAnswer["refused"]> {
    const digest = digestOf(card);
    const trial = trials.get(digest) ?? casesBrokenBy(card, catalog.current, embedder);
    if (!trials.has(digest)) setTimeout(() => trials.delete(digest), 60_000).unref();
    trials.set(digest, trial);
    const [text] = await trial;
    if (text === undefined) return [];
    return [{ digest, reason: `this edit breaks the test that opens with "${text}". Mend the triggers or the test.` }];
  }

  return answerWorkers(router, "advert", Advert, async (domain, advert): Promise<AdvertAnswer> => {
    const broken: AdvertAnswer["refused"] = [];
    if (advert.isEdit) for (const card of advert.cards) broken.push(...(await vet(card)));
    if (broken.length > 0) return { wanted: [], refused: broken };

    const answer = await takeAdvert(database, domain, advert, settings.firstStage);
    // So that learning a new skill has begun before any gateway lists it.
    if (advert.cards.length > 0) await catalog.refresh();
    return answer;
  });
}
