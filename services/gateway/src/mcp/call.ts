import { randomUUID } from "node:crypto";
import {
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
} from "@modelcontextprotocol/server";
import { digestOf, limits, type Params, type Reply, type SkillListing } from "@skillbus/protocol";
import type { Backend, Caller } from "./caller.ts";
import { KEY_ARGUMENT } from "./tools.ts";

export interface Call {
  /** Absent for a skill that is not on offer now. */
  skill: SkillListing | undefined;
  args: Params;
  traceparent: string | undefined;
  /** Whether the client can put a question to its user. */
  canAsk: boolean;
  /** What the user answered, as the client reports it. A model's arguments never reach this. */
  answers: Record<string, unknown> | undefined;
}

const NOT_OFFERED = "No tool of this name is on offer now, so this call did nothing. An earlier call's outcome stands.";
const CANNOT_ASK =
  "Nothing was done: this needs the user's own confirmation, and this MCP client cannot ask for it. " +
  "No argument can confirm it. Tell the user to do this in the app.";

export async function callSkill(
  backend: Backend,
  caller: Caller,
  call: Call,
): Promise<CallToolResult | InputRequiredResult> {
  const { skill, args, traceparent } = call;
  if (!skill) return failure({ code: "not_offered", message: NOT_OFFERED });
  const { [KEY_ARGUMENT]: given, ...rest } = args;
  const params = KEY_ARGUMENT in skill.parameters.properties ? args : rest;
  const isWrite = skill.effect !== "read";
  const key = isWrite ? given : randomUUID();
  if (typeof key !== "string" || !key.trim() || key.length > limits.idLength) {
    const message = `Nothing was done. Add ${KEY_ARGUMENT}: a new random string, such as a UUID.`;
    return failure({ code: "invalid_event", message });
  }

  // A call that must be confirmed has a conversation to itself. So its "yes" can answer no other question, nobody
  // else's "yes" can answer it, and whatever follows in that conversation is about this call.
  const { user, timezone, locale } = caller;
  const shared = caller.conversation ?? `mcp-${digestOf(user?.id ?? "")}`;
  const hasOwnConversation = skill.effect === "irreversible";
  const conversation = hasOwnConversation ? `mcp-${digestOf([user?.id, shared, key])}` : shared;
  const id = hasOwnConversation ? key : `mcp-${digestOf([user?.id, key])}`;

  try {
    const invoke = { skill: skill.name, params };
    const first = await backend.send(conversation, { id, invoke, user, timezone, locale }, traceparent);
    const goesOn = first.status === "confirm" || first.status === "pending" || first.status === "handoff";
    const isAboutCall = ({ inReplyTo }: Reply) => hasOwnConversation || inReplyTo === id;
    let reply = goesOn ? await latestReply(backend, first, isAboutCall) : first;

    // The answer's key is the id of the reply that asked, so it agrees to those values and no others.
    const answer = inputResponse(call.answers, reply.id);
    if (reply.status === "confirm" && hasOwnConversation && answer.kind === "elicit") {
      const agreed = answer.action === "accept" && answer.content?.confirm === true;
      const event = { id: `answer-${reply.id}`, text: agreed ? "yes" : "no", user, timezone };
      reply = await backend.send(conversation, { ...event, locale }, traceparent);
    }
    if (reply.status !== "confirm") return toResult(reply);
    return call.canAsk && hasOwnConversation ? askToConfirm(reply) : toResult(reply, CANNOT_ASK);
  } catch (error) {
    const { code, message } = backend.explain(error);
    if (code === "id_reused") {
      return failure({ code, message: `This call did nothing: its ${KEY_ARGUMENT} was used with other arguments.` });
    }
    const mayHaveActed = isWrite && /^(unavailable|no_reply_yet|internal_error)$/.test(code);
    const remedy = mayHaveActed ? ` The call may still act: repeat it with the same ${KEY_ARGUMENT}.` : "";
    return failure({ code, message: message + remedy });
  }
}

/** The last reply after `first` that fits, or else `first`. */
async function latestReply(backend: Backend, first: Reply, fits: (reply: Reply) => boolean): Promise<Reply> {
  let latest = first;
  for (let after = first.sequence; after !== undefined; ) {
    const { replies, hasMore } = await backend.history(first.conversation, after);
    latest = replies.findLast(fits) ?? latest;
    after = hasMore ? replies.at(-1)?.sequence : undefined;
  }
  return latest;
}

function askToConfirm({ id, text }: Reply): InputRequiredResult {
  const question = inputRequired.elicit({
    message: text,
    requestedSchema: {
      type: "object",
      properties: { confirm: { type: "boolean", title: "Yes, do it" } },
      required: ["confirm"],
    },
  });
  return inputRequired({ inputRequests: { [id]: question } });
}

function toResult({ status, text, actions, conversation, traceId }: Reply, instead?: string): CallToolResult {
  const { result, error } = actions.at(-1) ?? {};
  const structuredContent = { status, text, result, error, conversation, traceId };
  const note =
    status === "pending" ? ` Not finished: call again with the same ${KEY_ARGUMENT} to learn how it ends.` : "";
  return {
    content: [
      { type: "text", text: instead ?? text + note },
      ...(result === undefined ? [] : [{ type: "text" as const, text: JSON.stringify(result) }]),
    ],
    structuredContent,
    isError: status !== "done" && status !== "pending",
  };
}

function failure(error: { code: string; message: string }): CallToolResult {
  return { content: [{ type: "text", text: error.message }], structuredContent: { error }, isError: true };
}
