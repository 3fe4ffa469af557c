// A thread is a conversation, checkpointed after each node. It removes only a repeat of the latest event.
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { changeAddress, decide, remember, replyTo, serveTurns } from "./shop.js";

const checkpointer = PostgresSaver.fromConnString(process.env.DATABASE_URL);
await checkpointer.setup();

const State = Annotation.Root({
  event: Annotation(),
  decision: Annotation(),
  memory: Annotation(),
  reply: Annotation(),
});
const graph = new StateGraph(State)
  .addNode("decide", ({ event }) => ({ decision: decide(event) }))
  .addNode("act", async ({ event, decision, memory }, { configurable }) => {
    const outcome = await changeAddress(`${configurable.thread_id}.${event.id}`, decision);
    return { memory: remember(memory, outcome), reply: replyTo(event, outcome) };
  })
  .addConditionalEdges(START, ({ event, reply }) => (reply?.inReplyTo === event.id ? END : "decide"))
  .addEdge("decide", "act")
  .compile({ checkpointer });

serveTurns(async (thread_id, event) => {
  const { reply } = await graph.invoke({ event }, { configurable: { thread_id }, durability: "sync" });
  return reply;
});
