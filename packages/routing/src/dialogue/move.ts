import type { ReplyStatus } from "@skillbus/protocol";
import type { Question, Request } from "../types.ts";

/** What a message comes to, before it is verified. */
export type Move = { reason: string } & (
  | {
      kind: "plan";
      requests: Request[];
      /** Said after the outcomes and before any question, about a part of the message that started nothing. */
      note?: string;
    }
  | { kind: "say"; status: ReplyStatus; text: string; question?: Question }
);

export const say = (status: ReplyStatus, text: string, reason: string): Move => ({ kind: "say", status, text, reason });
