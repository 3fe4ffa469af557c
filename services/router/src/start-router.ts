import { Breakers, watchCatalog } from "@skillbus/catalog";
import { openEmbedder } from "@skillbus/embedding";
import { createRouting, openModel } from "@skillbus/routing";
import type { Runtime, Service } from "@skillbus/runtime";
import { Dispatcher } from "./dispatcher.ts";
import { runIntake } from "./intake/intake.ts";
import { runFollowups } from "./later/followups.ts";
import { servePosts } from "./later/posts.ts";
import { learnCatalog } from "./learn-catalog.ts";
import type { Router } from "./router.ts";
import { serveAdverts } from "./serve-adverts.ts";
import { readRouterSettings } from "./settings.ts";
import { serveTrials } from "./trials.ts";
import { Desk } from "./turns/desk.ts";
import { turnPlayer } from "./turns/play-turn.ts";

export async function startRouter(runtime: Runtime): Promise<Required<Service>> {
  const { env, log, bus, database } = runtime;
  const settings = readRouterSettings(env);
  const model = await openModel(env);
  const embedder = await openEmbedder(env, log);
  const catalog = await watchCatalog(runtime);
  const routing = learnCatalog(catalog, createRouting({ embedder, model }), log);
  await routing.catchUp();

  const stopping = new AbortController();
  const dispatcher = new Dispatcher(bus, settings.signingKey);
  const breakers = new Breakers(database.sql, catalog);
  const router: Router = { ...runtime, settings, catalog, breakers, dispatcher, stopping: stopping.signal };
  const desk = new Desk(router, turnPlayer(router, routing));

  const parts = Promise.all([
    runIntake(router, desk),
    desk.run(),
    runFollowups(router),
    servePosts(router),
    serveTrials(router, embedder),
    serveAdverts(router, embedder),
  ]);
  await bus.nats.flush();

  return {
    refresh: () => catalog.refresh().then(routing.catchUp),
    async stop() {
      stopping.abort();
      await parts;
      dispatcher.close();
      await Promise.all([catalog.stop(), embedder?.close()]);
    },
  };
}
