// The workflow's id removes repeats, and its stored output is the reply. Nothing orders a conversation.
import { DBOS } from "@dbos-inc/dbos-sdk";
import { changeAddress, decide, remember, replyTo, serveTurns, sql } from "./shop.js";

const turn = DBOS.registerWorkflow(
  async (conversation, event) => {
    const { memory, decision } = await DBOS.runStep(
      async () => {
        const [row] = await sql`select memory from memories where conversation = ${conversation}`;
        return { memory: row?.memory, decision: decide(event) };
      },
      { name: "decide" },
    );
    const outcome = await DBOS.runStep(
      async () => {
        const acted = await changeAddress(DBOS.workflowID, decision);
        await sql`
          insert into memories values (${conversation}, ${remember(memory, acted)})
          on conflict (conversation) do update set memory = excluded.memory`;
        return acted;
      },
      { name: "act" },
    );
    return replyTo(event, outcome);
  },
  { name: "turn" },
);

DBOS.setConfig({
  name: "bench",
  systemDatabaseUrl: process.env.DATABASE_URL,
  logLevel: "error",
  runAdminServer: false,
});
await DBOS.launch();
serveTurns((conversation, event) =>
  DBOS.withNextWorkflowID(`${conversation}.${event.id}`, () => turn(conversation, event)),
);
