// The two-step pickup code skill, through the whole system, against a service that fails 11% of its calls.
// Afterwards each reply is held against what the service really did.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pickupYaml } from "../../packages/skill/src/testing/load.ts";
import { scratchFolder } from "../support/folders.ts";
import { startOutside } from "../support/outside.ts";
import { startProcesses } from "../support/processes.ts";

const RUNS = 10_000;
const IN_FLIGHT = 64;
const FAILURE_RATE = 0.11;

export async function flakyTools() {
  const outside = await startOutside();
  const parcels = Array.from({ length: RUNS }, () => ({
    codes: new Set(),
    revoked: false,
    texts: 0,
    reply: undefined,
  }));
  let failedCalls = 0;
  outside.script = async ({ path, key, body }) => {
    const parcel = parcels[Number((body.parcel ?? body.code).slice(1))];
    const fails = Math.random() < FAILURE_RATE;
    if (fails) failedCalls++;
    // An idempotent tool fails after acting half of the time. The other can only be turned away.
    if (fails && (path === "/sms" || Math.random() < 0.5)) return Math.random() < 0.5 ? 503 : 429;
    if (path === "/codes") parcel.codes.add(key);
    else if (path === "/sms") parcel.texts++;
    else parcel.revoked = true;
    return fails ? 500 : { state: "READY", code: body.parcel, accepted: true };
  };
  const skills = scratchFolder();
  writeFileSync(join(skills, "pickup.yaml"), pickupYaml.replaceAll("http://127.0.0.1:8090", outside.url));
  const deployment = await startProcesses({ workers: { [skills]: 1 }, durable: true });

  try {
    const waiting = parcels.entries();
    await Promise.all(
      Array.from({ length: IN_FLIGHT }, async (_, lane) => {
        for (const [n, parcel] of waiting) {
          const invoke = { skill: "send_pickup_code", params: { parcel_id: `P${String(n).padStart(4, "0")}` } };
          parcel.reply = await deployment.send(`lane${lane}`, { id: `e${n}`, user: { id: `user${n}` }, invoke });
        }
      }),
    );
  } finally {
    await deployment.stop();
    outside.stop();
  }

  const count = (holds) => parcels.filter(holds).length;
  const failed = count(({ reply }) => reply.status !== "done");
  const row = {
    runs: RUNS,
    "calls failing, %": (100 * failedCalls) / outside.calls.length,
    "runs failing, %": (100 * failed) / RUNS,
    unknown: count(({ reply }) => reply.actions[0]?.status === "unknown"),
    doubled: count(({ codes, texts }) => codes.size > 1 || texts > 1),
    "falsely reported": count((parcel) => !isTruthful(parcel)),
  };
  if (row["runs failing, %"] > 0.5 || row.doubled + row["falsely reported"] > 0) process.exitCode = 1;
  return { send_pickup_code: row };
}

function isTruthful({ codes, revoked, texts, reply }) {
  const hasCode = codes.size > 0 && !revoked;
  if (reply.status === "done") return hasCode && texts === 1;
  if (reply.actions[0]?.status === "unknown") return true;
  return texts === 0 && (!hasCode || reply.text.includes("could not reverse"));
}
