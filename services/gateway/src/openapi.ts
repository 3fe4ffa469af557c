import {
  ChatEvent,
  ConversationId,
  limits,
  PageRequest,
  ProblemDetails,
  Reply,
  ReplyPage,
  SkillList,
  User,
} from "@skillbus/protocol";
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { LastEventId } from "./app-api.ts";
import { MESSAGES_ROUTE } from "./turns.ts";

const outputs = { Reply, ReplyPage, SkillList, ProblemDetails };

const reference = (name: keyof typeof outputs | "ChatEvent") => ({ $ref: `#/components/schemas/${name}` });

function schemaOf(schema: z.ZodType) {
  // As input, objects stay open: a client generated today must accept the fields that later versions add.
  const { $schema, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}

const json = (description: string, schema: object) => ({ description, content: { "application/json": { schema } } });

function problems(descriptions: Record<number, string>) {
  const content = { "application/problem+json": { schema: reference("ProblemDetails") } };
  const headers = { "Retry-After": { description: "Seconds to wait.", schema: { type: "integer" } } };
  return Object.fromEntries(
    Object.entries(descriptions).map(([status, description]) => [
      status,
      { description, content, ...(/429|503|504/.test(status) && { headers }) },
    ]),
  );
}

const everyAppCall = { 400: "A field is wrong; `field` names it.", 401: "The app key is missing, wrong or revoked." };
const noSuchPath = { 404: "The conversation id is empty, or a path segment such as `..`." };

const conversation = {
  name: "conversation",
  in: "path",
  required: true,
  example: "chat-42",
  description: "The app's own name for the conversation: no dot, white space, control character, `*` or `>`.",
  schema: schemaOf(ConversationId),
};

const query = (name: string, schema: z.ZodType) => ({ name, in: "query", schema: schemaOf(schema) });

const appPaths = () => ({
  [MESSAGES_ROUTE]: {
    post: {
      operationId: "sendMessage",
      summary: "Send a message and wait for its reply",
      parameters: [
        conversation,
        { name: "traceparent", in: "header", description: "W3C trace context.", schema: { type: "string" } },
      ],
      requestBody: { required: true, ...json("The event.", reference("ChatEvent")) },
      responses: {
        200: json("The reply. A refused or failed action is a reply too.", reference("Reply")),
        ...problems({
          ...everyAppCall,
          ...noSuchPath,
          403: "The app may not vouch for this user, scope or verification.",
          413: `The event is larger than ${limits.eventBytes} bytes.`,
          422: "The id was used for other content.",
          429: "A rate or the conversation's backlog is at its limit.",
          503: "Send the same event again, with the same id.",
          504: "No reply yet; the event may still act. Send it again, with the same id.",
        }),
      },
    },
  },
  "/v1/conversations/{conversation}/replies": {
    get: {
      operationId: "listReplies",
      summary: "Read replies and notices, oldest first, as pages or as a live stream",
      parameters: [
        conversation,
        query("after", PageRequest.shape.after),
        query("limit", PageRequest.shape.limit),
        { name: "Last-Event-ID", in: "header", schema: schemaOf(LastEventId) },
      ],
      responses: {
        200: {
          description: "A page or, with `Accept: text/event-stream`, an event a reply, whose id is its sequence.",
          content: {
            "application/json": { schema: reference("ReplyPage") },
            "text/event-stream": { schema: { type: "string" } },
          },
        },
        ...problems({ ...everyAppCall, ...noSuchPath, 503: "The database is away, or streams are at their limit." }),
      },
    },
  },
  "/v1/skills": {
    get: {
      operationId: "listSkills",
      summary: "List the skills on offer to everyone, or to one user",
      parameters: [query("user", User.shape.id)],
      responses: { 200: json("The advertised catalog.", reference("SkillList")), ...problems(everyAppCall) },
    },
  },
  "/healthz": probe("checkHealth", "The process runs.", {}),
  "/readyz": probe("checkReadiness", "NATS and Postgres answer.", { 503: "One is away, or the gateway is stopping." }),
});

function probe(operationId: string, summary: string, failures: Record<number, string>) {
  const responses = { 200: json(summary, schemaOf(z.object({ status: z.string() }))), ...problems(failures) };
  return { get: { operationId, summary, security: [], responses } };
}

export function describeApi(otherPaths: object = {}) {
  const event = {
    ...schemaOf(ChatEvent),
    oneOf: [{ required: ["text"] }, { required: ["invoke"] }],
    examples: [{ id: "m1", text: "what are my tasks?", user: { id: "u1" } }],
  };
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "skillbus", version: manifest.version, description: manifest.description },
    security: [{ appKey: [] }],
    paths: { ...appPaths(), ...otherPaths },
    components: {
      securitySchemes: { appKey: bearer, adminKey: bearer },
      schemas: {
        ChatEvent: event,
        ...Object.fromEntries(Object.entries(outputs).map(([name, schema]) => [name, schemaOf(schema)])),
      },
    },
  };
}
