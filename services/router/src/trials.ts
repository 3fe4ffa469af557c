import { setImmediate } from "node:timers/promises";
import type { Snapshot } from "@skillbus/catalog";
import { type SkillCard, subjects, Trial, type TrialAnswer } from "@skillbus/protocol";
import { createRouter, type RoutingOptions } from "@skillbus/routing";
import { readMessage } from "@skillbus/runtime";
import type { z } from "zod";
import type { Router } from "./router.ts";

const FAILURES_TOLD = 10;

type Change = z.infer<typeof Trial>;
type Embedder = RoutingOptions["embedder"];

/** Tells the gateway what a change would do to the regression cases. One at a time, and on fits of its own. */
export async function serveTrials({ bus, catalog, log, stopping }: Router, embedder: Embedder): Promise<void> {
  const subscription = bus.nats.subscribe(subjects.control("trial"), { queue: "routers" });
  stopping.addEventListener("abort", () => subscription.unsubscribe());
  for await (const message of subscription) {
    const change = readMessage(Trial, message);
    try {
      await catalog.refresh();
      message.respond(JSON.stringify(change ? await tryChange(catalog.current, change, embedder) : null));
    } catch (err) {
      log.warn({ err }, "could not run the regression cases");
      // Anything but an answer tells the gateway at once that the trial did not run.
      if (!bus.nats.isClosed()) message.respond("null");
    }
  }
}

async function tryChange(snapshot: Snapshot, { release, examples }: Change, embedder: Embedder): Promise<TrialAnswer> {
  const released = snapshot.skills
    .get(release?.skill ?? "")
    ?.versions.find(({ card }) => card.version === release?.version);
  // A skill in shadow takes no turns, so it takes no cases either, unless the change is about it.
  const present = snapshot
    .routable()
    .filter((card) => card !== snapshot.inShadow(card.name) || examples.some(({ skill }) => skill === card.name));
  const changed = [...present.filter(({ name }) => name !== released?.card.name), ...(released ? [released.card] : [])];
  const taught = changed.map((card): SkillCard => {
    const added = (kind: string) =>
      examples.flatMap((one) => (one.skill === card.name && one.kind === kind ? one.text : []));
    return {
      ...card,
      triggers: [...card.triggers, ...added("trigger")],
      not_for: [...card.not_for, ...added("not_for")],
    };
  });

  const after = await routeWith(taught, embedder);
  let before: typeof after | undefined;
  const failures: TrialAnswer["failures"] = [];
  let cases = 0;
  for (const card of changed) {
    for (const { text, skill: expected } of card.cases) {
      // The case may belong to a domain that this deployment leaves out.
      if (expected !== null && !changed.some(({ name }) => name === expected)) continue;
      cases++;
      const got = await after(text);
      if (got === expected) continue;
      before ??= await routeWith(present, embedder);
      if (card === released?.card || (await before(text)) === expected) failures.push({ text, expected, got });
    }
  }
  return { cases, failures: failures.slice(0, FAILURES_TOLD) };
}

/** The messages among an edited skill's own cases that route rightly today, and would not after the edit. */
export async function casesBrokenBy(edit: SkillCard, snapshot: Snapshot, embedder: Embedder): Promise<string[]> {
  const present = snapshot.routable();
  if (edit.cases.length === 0 || !present.some(({ name }) => name === edit.name)) return [];
  const after = await routeWith([...present.filter(({ name }) => name !== edit.name), edit], embedder);
  let before: typeof after | undefined;
  const broken: string[] = [];
  for (const { text, skill } of edit.cases) {
    if ((await after(text)) === skill) continue;
    before ??= await routeWith(present, embedder);
    if ((await before(text)) === skill) broken.push(text);
  }
  return broken;
}

/** With no language model, so that a trial costs nothing and gives the same answer twice. */
async function routeWith(cards: SkillCard[], embedder: Embedder): Promise<(text: string) => Promise<string | null>> {
  const route = await createRouter(cards, { embedder });
  return async (text) => {
    // Real turns share this event loop.
    await setImmediate();
    return (await route({ text, sentAt: new Date().toISOString(), timezone: "UTC" })).skill;
  };
}
