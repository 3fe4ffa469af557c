import { afterAll, beforeAll, expect, it } from "vitest";
import { eventually } from "../support/eventually.ts";
import { invoke, JOURNAL } from "../support/journal-calls.ts";
import { connectApp } from "../support/nats-app.ts";
import { startOutside } from "../support/outside.ts";
import { startProcesses } from "../support/processes.ts";

let system;
let app;
let outside;

beforeAll(async () => {
  outside = await startOutside();
  system = await startProcesses({ workers: { [JOURNAL]: 1 }, env: { JOURNAL_URL: outside.url } });
  app = await connectApp(system.natsUrl);
});

afterAll(async () => {
  await app?.close();
  await system?.stop();
  outside?.stop();
});

const callsFor = (mark) => outside.calls.filter(({ body }) => body.mark === mark);
const post = (conversation, body) => system.request("POST", `/v1/conversations/${conversation}/messages`, { body });

it("finishes the first use of an id once, and refuses the second, when the worker is killed between them", async () => {
  const [worker] = system.workers[JOURNAL];
  outside.script = () => new Promise(() => worker.signal("SIGSTOP"));
  await app.publish("reuse", { id: "e1", ...invoke("send_copy", { mark: "first" }) });
  await eventually(() => expect(callsFor("first")).toHaveLength(1));
  const second = { id: "e1", ...invoke("send_copy", { mark: "second" }) };
  expect((await post("reuse", second)).status).toBe(422);

  await worker.kill();
  outside.script = async () => 200;
  await worker.start();
  expect((await app.replies("reuse", 2))[1].status).toBe("done");
  expect((await post("reuse", second)).status).toBe(422);
  expect(callsFor("first").map(({ path }) => path)).toEqual(["/reserve", "/reserve", "/mail"]);
  expect(callsFor("first")[1].key).toBe(callsFor("first")[0].key);
  expect(callsFor("second")).toEqual([]);
});

it("tells the user, and lists the run for a person, when every attempt at it kills its worker", async () => {
  const [worker] = system.workers[JOURNAL];
  outside.script = () => new Promise(() => worker.signal("SIGKILL"));
  await app.publish("poison", { id: "e1", ...invoke("send_copy", { mark: "poison" }) });
  for (let death = 0; death < 3; death++) {
    await worker.exited;
    await worker.start();
  }

  const replies = async () => (await system.request("GET", "/v1/conversations/poison/replies")).body.replies;
  await eventually(async () => expect((await replies()).at(-1)?.status).toBe("failed"));
  const cases = await system.platform.owner.sql`select kind from skillbus.cases where conversation = 'poison'`;
  expect([...cases]).toEqual([{ kind: "dead_letter" }]);
  expect(callsFor("poison")).toHaveLength(3);
});
