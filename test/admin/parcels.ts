import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { adminClient } from "@skillbus/operations/client";
import { startDeployment } from "../support/deployment.ts";
import { scratchFolder } from "../support/folders.ts";
import { startOutside } from "../support/outside.ts";

export const customer = { id: "demo", verified: true };

const pickupSkill = (url) => `
skill:
  name: send_pickup_code
  version: 1.0.0
  domain: parcels
  effect: write
  description: Text the user the code that opens their parcel locker. Do NOT use it to ask where a parcel is.
  aliases: [locker code, pickup code, 取件码]
  triggers:
    - text me the pickup code for parcel {parcel_id}
    - I lost my locker code
  not_for: [how do parcel lockers work]
  parameters:
    type: object
    properties:
      parcel_id: { type: string, pattern: "^P[0-9]{4}$", description: parcel number }
    required: [parcel_id]
  steps:
    - call_tool: issue_code
      args: { parcel: $parcel_id }
      undo: { call_tool: revoke_code, args: { parcel: $parcel_id } }
    - call_tool: send_sms
      args: { to: $user.id }
  reply: I have texted you the code for parcel {parcel_id}.
tools:
  issue_code: { http: { method: POST, url: "${url}/codes" }, idempotent: true }
  revoke_code: { http: { method: POST, url: "${url}/revocations" }, idempotent: true }
  send_sms: { http: { method: POST, url: "${url}/sms" } }
`;

/** A deployment that also serves one YAML skill, whose outside service the test scripts. */
export async function startParcels(env = {}) {
  const outside = await startOutside();
  const skills = scratchFolder();
  writeFileSync(join(skills, "send_pickup_code.yaml"), pickupSkill(outside.url));
  const deployment = await startDeployment({ skills, env });
  let parcels = 1000;
  return {
    ...deployment,
    outside,
    admin: adminClient({ url: deployment.url, key: deployment.adminKey, operator: "tester" }),
    call: (method, path, body) => deployment.request(method, `/v1/admin/${path}`, { body, key: deployment.adminKey }),
    say: (text, conversation = crypto.randomUUID(), user = customer) => deployment.send(conversation, { text, user }),
    /** Asks about another parcel each time, as a breaker counts a repeated request once. */
    askForCode: (user = "demo") =>
      deployment.send(`parcel-${++parcels}`, {
        text: `text me the pickup code for parcel P${parcels}`,
        user: { id: user },
      }),
    answerSms(status) {
      outside.script = ({ path }) => (path === "/sms" ? status : 200);
    },
    replies: async (conversation) =>
      (await deployment.request("GET", `/v1/conversations/${conversation}/replies`)).body.replies,
    stop: () => deployment.stop().finally(outside.stop),
  };
}
