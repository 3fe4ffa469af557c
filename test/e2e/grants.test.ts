import { subjects } from "@skillbus/protocol";
import { connectBus } from "@skillbus/runtime";
import { revokeApp } from "@skillbus/store";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startDeployment } from "../support/deployment.ts";
import { until } from "../support/eventually.ts";
import { invoke } from "../support/journal-calls.ts";

let system;

beforeAll(async () => {
  system = await startDeployment({ builtIn: ["tasks", "orders"] });
});
afterAll(() => system?.stop());

/** The grant that the tasks worker was given for a new reminder. */
async function grantFor(user, key) {
  const body = { id: "e1", ...invoke("create_task", { title: user, schedule_time: "2099-01-01T09:00:00Z" }, user) };
  await until(
    async () => (await system.request("POST", `/v1/conversations/${user}/messages`, { body, key })).status === 200,
  );
  const { sql } = system.platform.owner;
  return (await sql`select notice_grant from tasks.tasks where user_id = ${user}`)[0].notice_grant;
}

/** Posts as that domain's worker, and returns the reason for a refusal. */
async function post(domain, key, grant) {
  const bus = await connectBus(system.platform.envFor({ domain }), "test");
  const answer = await bus.nats.request(subjects.post(domain), JSON.stringify([{ key, grant, text: "Ding" }]), {
    timeout: 10_000,
  });
  await bus.close();
  return answer.json().refused[0]?.reason;
}

describe("a grant", () => {
  it("lets its domain speak once a key, and no other domain or altered copy at all", async () => {
    const grant = await grantFor("ann");
    const [body, signature] = grant.split(".");
    const altered = Buffer.from(Buffer.from(body, "base64url").toString().replaceAll("ann", "bob")).toString(
      "base64url",
    );
    expect(await post("orders", "k1", grant)).toBe("bad_grant");
    expect(await post("tasks", "k1", `${altered}.${signature}`)).toBe("bad_grant");
    expect([await post("tasks", "k1", grant), await post("tasks", "k1", grant)]).toEqual([undefined, undefined]);
    const { replies } = (await system.request("GET", "/v1/conversations/ann/replies")).body;
    expect(replies.map(({ status }) => status)).toEqual(["done", "notice"]);
  });

  it("is void once revoked for its user", async () => {
    const grant = await grantFor("cy");
    await system.request("POST", "/v1/admin/revocations", { body: { user: "cy" }, key: system.adminKey });
    expect(await post("tasks", "k2", grant)).toBe("revoked");
  });

  it("is void once its app is revoked", async () => {
    const { key } = await system.platform.addApp("gone", { mayVerify: true });
    const grant = await grantFor("di", key);
    await revokeApp(system.platform.owner.sql, "gone");
    await until(async () => (await post("tasks", `k${Date.now()}`, grant)) === "revoked");
  });
});
