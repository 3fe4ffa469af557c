import type { ChatEventInput, Locale, Reply, ReplyPage, SkillListing, User } from "@skillbus/protocol";

/** Who the calls are for. It is fixed by the connection, so nothing a model writes can change it. */
export interface Caller {
  user?: User | undefined;
  timezone?: string | undefined;
  locale?: Locale | undefined;
  /** Where the calls go, and so where their reminders arrive. */
  conversation?: string | undefined;
}

/** The app API, in the gateway's own process or over HTTP. */
export interface Backend {
  skills(): Promise<SkillListing[]>;
  send(conversation: string, event: ChatEventInput, traceparent: string | undefined): Promise<Reply>;
  history(conversation: string, after: number): Promise<ReplyPage>;
  /** The code and message of an error that the caller may read. */
  explain(error: unknown): { code: string; message: string };
}
