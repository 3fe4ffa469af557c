import { defineDomain, defineSkill, defineTool, z } from "@skillbus/skill";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startDeployment } from "../support/deployment.ts";
import { eventually, until } from "../support/eventually.ts";
import { invoke } from "../support/journal-calls.ts";
import { startOutside } from "../support/outside.ts";

const HOUR_MS = 3_600_000;

let system;
let outside;

const parameters = z.object({ parcel_id: z.string().regex(/^P\d{4}$/) });
const skill = (name, description, triggers, more) =>
  defineSkill({ name, effect: "write", description, triggers, parameters, reply: "Done.", ...more });

beforeAll(async () => {
  outside = await startOutside();
  const parcels = defineDomain({
    name: "parcels",
    tools: [
      defineTool({
        name: "sms",
        timeout: "20s",
        idempotent: true,
        http: { method: "POST", url: `${outside.url}/sms` },
      }),
    ],
    skills: [
      skill("send_code", "Text the code of a parcel locker.", ["text me the code for parcel {parcel_id}"], {
        breaker: { waitMs: HOUR_MS },
        steps: [{ call_tool: "sms", args: { parcel: "$parcel_id" }, check: ["result.accepted"] }],
      }),
      skill("change_code", "Change the code of a parcel locker.", ["change the code for parcel {parcel_id}"], {
        run: () => ({}),
      }),
      skill("open_locker", "Open a parcel locker.", ["open the locker of {parcel_id}"], {
        depends_on: ["send_code"],
        run: () => ({}),
      }),
    ],
  });
  system = await startDeployment({ builtIn: [], domains: [parcels], env: { SKILLBUS_LOG_LEVEL: "error" } });
});

afterAll(async () => {
  await system?.stop();
  outside?.stop();
});

const ask = (user, parcel_id = "P1000") => system.send(user, invoke("send_code", { parcel_id }, user));
const askAll = (prefix, count, parcel) =>
  Promise.all(Array.from({ length: count }, (_, n) => ask(`${prefix}${n}`, parcel)));
const listed = async () => (await system.request("GET", "/v1/skills")).body.skills.map(({ name }) => name).sort();
const row = async () => (await system.platform.owner.sql`select * from skillbus.breakers where name = 'send_code'`)[0];
const isOpen = async () => Boolean((await row())?.open_until);
const offers = (names) => eventually(async () => expect(await listed()).toEqual(names));
const endTheWait = () => system.platform.owner.sql`update skillbus.breakers set open_until = now()`;
const ALL = ["change_code", "open_locker", "send_code"];

// These tell one story, in order.
describe("a breaker", () => {
  it("counts neither refusals nor bad parameters", async () => {
    outside.script = async () => ({ accepted: false });
    expect((await askAll("refused", 6)).map(({ status }) => status)).toEqual(Array(6).fill("refused"));
    await askAll("mistyped", 6, "nonsense");
    expect(await row()).toBeUndefined();
  });

  it("counts one user's repeats once, and starts again after a success", async () => {
    outside.script = async () => 503;
    await Promise.all(
      Array.from({ length: 6 }, (_, n) => system.send(`again${n}`, invoke("send_code", { parcel_id: "P1000" }))),
    );
    await askAll("few", 3);
    expect(await isOpen()).toBe(false);
    outside.script = async () => 200;
    expect((await ask("lucky")).status).toBe("done");
    expect(await row()).toBeUndefined();
  });

  it("opens at five, pulls the skill and its dependants, and lets no neighbour step in", async () => {
    outside.script = async () => 503;
    await askAll("many", 5);
    expect(await isOpen()).toBe(true);
    const calls = outside.calls.length;
    const reply = await system.send("words", { user: { id: "words" }, text: "text me the code for parcel P1234" });
    expect(reply).toMatchObject({ status: "failed", text: expect.stringMatching(/available/) });
    expect(reply.actions.filter(({ skill }) => skill !== "send_code")).toEqual([]);
    expect(outside.calls).toHaveLength(calls);
    await offers(["change_code"]);
  });

  it("lets one of twenty requests probe, and doubles the wait when that fails", async () => {
    await endTheWait();
    await offers(ALL);
    outside.calls.length = 0;
    // The router may learn that the wait is over a moment after the gateway.
    while (outside.calls.length === 0) {
      expect((await askAll("crowd", 20)).map(({ status }) => status)).toEqual(Array(20).fill("failed"));
    }
    expect(new Set(outside.calls.map(({ key }) => key)).size).toBe(1);
    expect((await row()).wait_ms).toBe(2 * HOUR_MS);
    await offers(["change_code"]);
  });

  it("closes unaided once the service has healed", async () => {
    outside.script = async () => 200;
    await endTheWait();
    await offers(ALL);
    await until(async () => (await ask("healed")).status === "done");
    expect(await row()).toBeUndefined();
  });
});
