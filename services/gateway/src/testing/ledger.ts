import { storeLaterReplies } from "@skillbus/store";
import { v7 as uuid } from "uuid";
import { defineDomain, defineSkill, z } from "../../../../packages/skill/src/index.ts";
import { startDeployment } from "../../../../test/support/deployment.ts";

/** A deployment with one small domain, whose effects can be counted and held up. */
export async function startLedger() {
  const env = { SKILLBUS_LOG_LEVEL: "error" };
  const effects = [];
  const gates = new Map();
  const parameters = z.object({
    mark: z
      .string()
      .max(100)
      .meta({ label: { en: "mark" } }),
  });
  const writing = (name, more) =>
    defineSkill({
      name,
      effect: "write",
      description: `${name.replace("_", " ")} in the ledger.`,
      parameters,
      async run({ mark }, { user }) {
        gates.get(mark)?.reached.resolve();
        await gates.get(mark)?.opened.promise;
        if (mark.startsWith("crash")) throw new Error("the ledger broke");
        effects.push({ name, mark, user: user.id });
        return { mark };
      },
      reply: "Noted {mark}.",
      ...more,
    });
  const skills = [
    writing("add_entry", { triggers: ["write {mark} in the ledger"] }),
    writing("burn_page", { effect: "irreversible", confirm: "Burn page {mark}." }),
    writing("seal_book", { scopes: ["keeper"] }),
    writing("lend_book", { approval: { reason: "A loan" } }),
    writing("copy_page", { breaker: { failures: 1 } }),
    defineSkill({
      name: "count_entries",
      effect: "read",
      guests: true,
      description: "Count the user's entries.",
      run: (_params, { user }) => ({ count: effects.filter((effect) => effect.user === user.id).length }),
    }),
  ];
  const deployment = await startDeployment({ builtIn: [], domains: [defineDomain({ name: "ledger", skills })], env });

  return {
    ...deployment,
    effectsOf: (mark) => effects.filter((effect) => effect.mark === mark),
    /** Runs with this mark wait until `open` is called. */
    hold(mark) {
      const gate = { reached: deferred(), opened: deferred() };
      gates.set(mark, gate);
      return { reached: gate.reached.promise, open: gate.opened.resolve };
    },
    /** Stores notices and tells the bus nothing, as when a router dies between the two. */
    storeNotices(conversation, texts) {
      const notices = texts.map((text) => ({
        app: "dev",
        conversation,
        userId: "",
        reply: { id: uuid(), conversation, inReplyTo: null, status: "notice", text, actions: [], traceId: "0" },
      }));
      return storeLaterReplies(deployment.platform.owner.sql, notices);
    },
  };
}

export const entry = (mark, skill = "add_entry") => ({ user: { id: "ann" }, invoke: { skill, params: { mark } } });

function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
