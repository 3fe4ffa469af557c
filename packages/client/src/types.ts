import type { ChatEventInput, Reply, ReplyPage, SkillListing } from "@skillbus/protocol";

type Common = Omit<ChatEventInput, "id" | "text" | "invoke"> & {
  /** Made up when absent. Give your own message's id, and a retry is safe even after your process restarts. */
  id?: string | undefined;
};

export type Message =
  | (Common & { text: string; invoke?: never })
  | (Common & { invoke: NonNullable<ChatEventInput["invoke"]>; text?: never });

export interface ClientOptions {
  /** How long `send` keeps trying. The default is 60 s. */
  timeoutMs?: number;
}

export interface SendOptions extends ClientOptions {
  signal?: AbortSignal | undefined;
  /** By default, the active OpenTelemetry span's. */
  traceparent?: string | undefined;
}

export interface Client {
  /**
   * Sends a message and waits for its reply, trying again under the same id through outages and rate limits.
   * A refused or failed action is a reply like any other. `SkillbusError` means that there is no reply.
   */
  send(conversation: string, message: Message, options?: SendOptions): Promise<Reply>;
  /** One page of stored replies, oldest first. */
  history(conversation: string, options?: { after?: number; limit?: number }): Promise<ReplyPage>;
  /** Every reply after the sequence `after`, stored and then live. It resumes by itself, and ends when aborted. */
  replies(conversation: string, options?: { after?: number; signal?: AbortSignal }): AsyncIterable<Reply>;
  /** Ends every stream and every wait. */
  close(): Promise<void>;
}

export interface HttpClient extends Client {
  /** The skills on offer to this user or, with none, to everyone. */
  skills(userId?: string): Promise<SkillListing[]>;
}
