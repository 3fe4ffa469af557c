import * as operations from "@skillbus/operations";
import { AppName, ChatEvent, ConversationId, User } from "@skillbus/protocol";
import { z } from "zod";
import { type Endpoint, endpoint } from "./endpoint.ts";

const Name = z.string().min(1).max(100);
const named = z.object({ name: Name });
const identified = z.object({ id: z.guid("must be a whole id, as the lists show it") });
const window = operations.Window.default("24h");
const limit = z.coerce.number().int().min(1).max(500).default(100);

const skills = [
  endpoint(
    "GET /skills",
    "Every skill, with its stage, breaker and metrics",
    { input: z.strictObject({ window }) },
    async (admin, { input }) => {
      await Promise.all([admin.catalog.refresh(), operations.rollUp(admin)]);
      return operations.listSkills(admin, input.window);
    },
  ),
  endpoint(
    "GET /skills/{name}",
    "A version's card, and how it stands against its next gate",
    { path: named, input: z.strictObject({ version: Name.optional() }) },
    (admin, { path, input }) => operations.readRollout(admin, path.name, input.version),
  ),
  endpoint(
    "PUT /skills/{name}/stage",
    "Move a version to a stage. 409 when a gate says no",
    { path: named, input: operations.StageChange },
    async (admin, { path, input, actor }) => {
      await operations.rollUp(admin);
      return operations.setStage(admin, path.name, input, actor);
    },
  ),
  endpoint(
    "GET /series",
    "Metrics over time",
    { input: z.strictObject({ window, skill: Name.optional(), version: Name.optional() }) },
    (admin, { input }) => operations.readSeries(admin, input),
  ),
  endpoint("GET /definitions", "The stored skill files", {}, operations.listDefinitions),
  endpoint(
    "POST /definitions",
    "Store a skill file, or replace the one of the same name",
    { input: z.strictObject({ yaml: z.string().min(1, "the file is empty") }) },
    (admin, { input, actor }) => operations.storeDefinition(admin, input.yaml, actor),
  ),
  endpoint("DELETE /definitions/{name}", "Remove a stored skill file", { path: named }, (admin, { path, actor }) =>
    operations.removeDefinition(admin, path.name, actor),
  ),
];

const turns = [
  endpoint("GET /turns", "Search turns, newest first", { input: operations.TurnSearch }, async (admin, { input }) => {
    await operations.rollUp(admin);
    return operations.searchTurns(admin.sql, input);
  }),
  endpoint("GET /turns/{id}", "A turn in full, with its conversation", { path: identified }, ({ sql }, { path }) =>
    operations.readTurn(sql, path.id),
  ),
  endpoint(
    "GET /conversation",
    "A conversation's latest turns in full",
    { input: z.strictObject({ app: AppName, conversation: ConversationId }) },
    async ({ sql }, { input }) => ({ turns: await operations.readConversation(sql, input) }),
  ),
  endpoint(
    "POST /messages",
    "Send an event as an app, within that app's rights. It really acts",
    { input: z.strictObject({ app: AppName, conversation: ConversationId, event: ChatEvent }) },
    async (admin, { input: { app, conversation, event }, actor }) => {
      await operations.audit(admin.sql, actor, "send_message", conversation, { app, id: event.id, user: event.user });
      return admin.turns.send({
        app,
        conversation,
        body: Buffer.from(JSON.stringify(event)),
        route: "/v1/admin/messages",
      });
    },
  ),
];

const inbox = [
  endpoint(
    "GET /cases",
    "What waits for a person",
    {
      input: z.strictObject({
        closed: z
          .stringbool({ truthy: ["true"], falsy: ["false"] })
          .meta({ enum: ["true", "false"] })
          .default(false),
        limit,
      }),
    },
    ({ sql }, { input }) => operations.listCases(sql, input),
  ),
  endpoint("GET /cases/{id}", "A case, with its conversation", { path: identified }, ({ sql }, { path }) =>
    operations.readCase(sql, path.id),
  ),
  endpoint(
    "POST /cases/{id}/{act}",
    "Act on a case. Every act but answer closes it",
    { path: identified.extend({ act: z.enum(operations.caseActs) }), input: operations.CaseRequest },
    (admin, { path, input, actor }) => operations.actOnCase(admin, path.id, path.act, input, actor),
  ),
];

const corrections = [
  endpoint("GET /corrections", "Corrections and unmatched messages, in groups", {}, async (admin) => {
    await operations.rollUp(admin);
    return operations.listCorrections(admin.sql);
  }),
  endpoint(
    "POST /corrections/accept",
    "Teach routing these phrases. 409 when a regression case would fail",
    { input: operations.Acceptance },
    (admin, { input, actor }) => operations.acceptCorrections(admin, input, actor),
  ),
  endpoint("POST /corrections/dismiss", "Stop listing these phrases", { input: operations.Phrases }, (admin, request) =>
    operations.dismissCorrections(admin, request.input.phrases, request.actor),
  ),
  endpoint(
    "POST /corrections/undo",
    "Take back an acceptance or a dismissal",
    { input: z.strictObject({ phrase: Name }) },
    (admin, { input, actor }) => operations.undoReview(admin, input.phrase, actor),
  ),
  endpoint(
    "GET /corrections/export",
    "Accepted corrections as regression cases (yaml) or for fine-tuning (jsonl)",
    { input: z.strictObject({ format: z.enum(["yaml", "jsonl"]) }) },
    async ({ sql }, { input: { format } }) => {
      const write = format === "yaml" ? operations.asRegressionCases : operations.asTrainingLines;
      const headers = { "Content-Type": `application/${format}; charset=utf-8` };
      return new Response(write(await operations.acceptedReviews(sql)), { headers });
    },
  ),
];

const oversight = [
  endpoint("GET /overview", "Open cases and breakers, and the names of apps and skills", {}, operations.readOverview),
  endpoint(
    "POST /revocations",
    "Void the grants that a user's scheduled work holds",
    { input: z.strictObject({ user: User.shape.id, skill: Name.optional() }) },
    (admin, { input, actor }) => operations.revokeGrants(admin, input, actor),
  ),
  endpoint(
    "POST /erasures",
    "Erase a user's conversations",
    { input: z.strictObject({ user: User.shape.id }) },
    (admin, { input, actor }) => operations.eraseUser(admin, input.user, actor),
  ),
  endpoint(
    "GET /audit",
    "Every admin act, newest first",
    { input: z.strictObject({ before: z.coerce.number().int().min(1).optional(), limit }) },
    ({ sql }, { input }) => operations.readAudit(sql, input),
  ),
];

export const endpoints: Endpoint[] = [...skills, ...turns, ...inbox, ...corrections, ...oversight];
