// The console runs this file in a browser, so it imports nothing but types.
import type { ChatEventInput, Reply } from "@skillbus/protocol";
import type { z } from "zod";
import type { CaseAct } from "./inbox/read.ts";
import type * as operations from "./index.ts";

export type { Stage } from "@skillbus/catalog";
export type { CorrectionGroup, Phrase } from "./corrections/list.ts";
export type { TurnDetail, TurnSummary } from "./history/search.ts";
export type { Case, CaseAct } from "./inbox/read.ts";
export type { Metrics } from "./metrics/counts.ts";
export type { SkillSummary } from "./skills.ts";

type Module = typeof operations;
type Result<Name extends keyof Module> = Module[Name] extends (...args: never[]) => Promise<infer Value>
  ? Value
  : never;
type Query = Record<string, string | number | boolean | undefined>;

/** Who is acting, percent-encoded. All operators share one key, so nothing verifies this name. */
export const OPERATOR_HEADER = "Skillbus-Operator";

export class AdminError extends Error {
  /** 0 when no gateway answered. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export type AdminClient = ReturnType<typeof adminClient>;

export function adminClient({ url, key, operator = "" }: { url: string; key: string; operator?: string }) {
  async function call(method: string, path: string, body?: object): Promise<Response> {
    const headers = {
      Authorization: `Bearer ${key}`,
      "Content-Type": "application/json",
      [OPERATOR_HEADER]: encodeURIComponent(operator),
    };
    const address = `${url.replace(/\/$/, "")}/v1/admin/${path}`;
    const response = await fetch(address, { method, headers, body: body && JSON.stringify(body) }).catch(() => {
      throw new AdminError(0, `The gateway at ${url} cannot be reached.`);
    });
    if (response.ok) return response;
    const problem = (await response.json().catch(() => ({}))) as { detail?: string };
    throw new AdminError(response.status, problem.detail ?? `The gateway answered ${response.status}.`);
  }
  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await call(method, path, body);
    return (await response.json().catch(() => {
      throw new AdminError(0, `The server at ${url} did not answer as a skillbus gateway does.`);
    })) as T;
  }
  const get = <T>(path: string, query: Query = {}) => {
    const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
      value ? [[name, String(value)]] : [],
    );
    return send<T>("GET", `${path}?${new URLSearchParams(given)}`);
  };
  const part = encodeURIComponent;

  return {
    overview: () => get<Result<"readOverview">>("overview"),
    skills: (window?: string) => get<Result<"listSkills">>("skills", { window }),
    rollout: (name: string, version?: string) => get<Result<"readRollout">>(`skills/${part(name)}`, { version }),
    series: (query: { window?: string; skill?: string; version?: string }) =>
      get<Result<"readSeries">>("series", query),
    setStage: (name: string, change: operations.StageChange) =>
      send<Result<"setStage">>("PUT", `skills/${part(name)}/stage`, change),

    turns: (search: Query = {}) => get<Result<"searchTurns">>("turns", search),
    turn: (id: string) => get<Result<"readTurn">>(`turns/${part(id)}`),
    conversation: (app: string, conversation: string) =>
      get<{ turns: Result<"readConversation"> }>("conversation", { app, conversation }),
    say: (message: { app: string; conversation: string; event: ChatEventInput }) =>
      send<Reply>("POST", "messages", message),

    cases: (query: { closed?: boolean; limit?: number } = {}) => get<Result<"listCases">>("cases", query),
    case: (id: string) => get<Result<"readCase">>(`cases/${part(id)}`),
    act: (id: string, act: CaseAct, request: operations.CaseRequest = {}) =>
      send<Result<"actOnCase">>("POST", `cases/${part(id)}/${act}`, request),

    corrections: () => get<Result<"listCorrections">>("corrections"),
    accept: (acceptance: z.infer<Module["Acceptance"]>) =>
      send<Result<"acceptCorrections">>("POST", "corrections/accept", acceptance),
    dismiss: (phrases: string[]) => send<Result<"dismissCorrections">>("POST", "corrections/dismiss", { phrases }),
    undo: (phrase: string) => send<Result<"undoReview">>("POST", "corrections/undo", { phrase }),
    exportCorrections: async (format: string) =>
      (await call("GET", `corrections/export?format=${part(format)}`)).text(),

    definitions: () => get<Result<"listDefinitions">>("definitions"),
    storeDefinition: (yaml: string) => send<Result<"storeDefinition">>("POST", "definitions", { yaml }),
    removeDefinition: (name: string) => send<Result<"removeDefinition">>("DELETE", `definitions/${part(name)}`),

    revoke: (user: string, skill?: string) => send<Result<"revokeGrants">>("POST", "revocations", { user, skill }),
    erase: (user: string) => send<Result<"eraseUser">>("POST", "erasures", { user }),
    audit: (query: { before?: number; limit?: number } = {}) => get<Result<"readAudit">>("audit", query),
  };
}
