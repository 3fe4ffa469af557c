export type { Action, Reply, ReplyPage, SkillListing, User } from "@skillbus/protocol";
export { SkillbusError } from "./error.ts";
export { type HttpClientOptions, httpClient } from "./http-client.ts";
export { type NatsClientOptions, natsClient } from "./nats-client.ts";
export type { Client, ClientOptions, HttpClient, Message, SendOptions } from "./types.ts";
