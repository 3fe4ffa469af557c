import { randomUUID } from "node:crypto";
import { Advert, domainKey, headerNames, sign, subjects } from "@skillbus/protocol";
import { toHeaders } from "@skillbus/runtime";
import { takeAdvert } from "../../../catalog/src/index.ts";

/** The router's side of the bus and no more: it answers adverts from the real catalog, and sends signed intents. */
export async function startDispatch(platform, domain = "parcels") {
  const { bus, database } = await platform.openRuntime("router");
  const key = domainKey(platform.signingKey, domain);
  const waiting = new Map();
  bus.nats.subscribe(subjects.advert(domain), {
    callback: (_, message) =>
      void takeAdvert(database, domain, Advert.parse(message.json()), "live").then(
        (answer) => message.respond(JSON.stringify(answer)),
        () => {},
      ),
  });
  bus.nats.subscribe(subjects.outcome(domain, "test"), {
    callback: (_, message) => void waiting.get(message.json().key)?.(message.json()),
  });
  await bus.nats.flush();

  /** Resolves with the first outcome. With `everyMs`, the intent is sent again until then, as a router does. */
  async function send(skill, params = {}, { signWith = key, everyMs = 0, traceparent = "", ...more } = {}) {
    const intent = {
      key: randomUUID(),
      router: "test",
      skill,
      version: "1.0.0",
      params,
      user: { id: "u1", verified: true },
      locale: "en",
      timezone: "UTC",
      sentAt: new Date().toISOString(),
      startBy: Date.now() + 120_000,
      ...more,
    };
    const body = JSON.stringify(intent);
    const headers = toHeaders({ [headerNames.signature]: sign(signWith, body), traceparent });
    const publish = () => bus.nats.publish(subjects.intent(domain, skill), body, { headers });
    const timer = everyMs ? setInterval(publish, everyMs) : undefined;
    publish();
    const outcome = await new Promise((resolve) => waiting.set(intent.key, resolve));
    clearInterval(timer);
    waiting.delete(intent.key);
    return outcome;
  }
  return { send };
}
