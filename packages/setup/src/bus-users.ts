import { busUsers, inboxPrefix, streams, subjects } from "@skillbus/protocol";
import type { App } from "@skillbus/store";
import type { Secrets } from "./secrets.ts";
import { allServices, busUserOf, type ServiceId } from "./services.ts";

const ACCOUNT = "SKILLBUS";

/** The `accounts` block of a nats-server configuration: every user, and the least that each needs. */
export function busUsersConfig(secrets: Secrets, domains: string[], apps: App[]): string {
  const user = (name: string) => ({ user: name, password: secrets.busPassword(name) });
  const services = allServices(domains.toSorted()).map((service) => {
    const { subscribe, ...rights } = rightsOf(service);
    const name = busUserOf(service);
    return { ...user(name), permissions: { ...rights, subscribe: [...subscribe, `${inboxPrefix(name)}.>`] } };
  });
  const accounts = {
    [ACCOUNT]: {
      jetstream: "enabled",
      users: [user(busUsers.admin), ...services],
      exports: [
        { service: subjects.chatIn("*", ">") },
        { service: subjects.history("*", "*") },
        { stream: subjects.chatOut("*", ">") },
      ],
    },
    ...Object.fromEntries(
      apps.filter((app) => !app.revoked).map((app) => [`APP_${app.name}`, accountOf(app, secrets)]),
    ),
  };
  return `# Written by skillbus. Include it in nats-server's configuration.\naccounts: ${JSON.stringify(accounts, null, 2)}\n`;
}

/**
 * An app has an account of its own. In a shared one it could name any subject as its reply address, which NATS does
 * not check, and it could not be given the `_INBOX` that every client uses by default.
 */
function accountOf(app: App, secrets: Secrets) {
  const sends = [subjects.chatIn(app.name, ">"), subjects.history(app.name, "*")];
  const reads = subjects.chatOut(app.name, ">");
  const permissions = { publish: sends, subscribe: [reads, "_INBOX.>"] };
  return {
    users: [{ user: busUsers.app(app.name), password: secrets.appBusPassword(app), permissions }],
    imports: [
      ...sends.map((subject) => ({ service: { account: ACCOUNT, subject } })),
      { stream: { account: ACCOUNT, subject: reads } },
    ],
  };
}

function rightsOf(service: ServiceId): { publish: string[]; subscribe: string[]; allow_responses?: boolean } {
  const replies = subjects.chatOut("*", ">");
  const control = subjects.control(">");
  if (service === "gateway") {
    return {
      publish: [subjects.chatIn("*", "*"), replies, control],
      subscribe: [replies, subjects.history("*", "*")],
      allow_responses: true,
    };
  }
  if (service === "router") {
    const manage = [
      ...["LIST", "NAMES"].map((verb) => `$JS.API.CONSUMER.${verb}.${streams.chat}`),
      ...["CREATE", "DURABLE.CREATE", "DELETE"].map((verb) => `$JS.API.CONSUMER.${verb}.${streams.chat}.>`),
    ];
    return {
      publish: [...manage, ...consume(streams.chat, "*"), subjects.intent("*", "*"), replies, control, "_INBOX.>"],
      subscribe: [subjects.outcome("*", "*"), subjects.advert("*"), subjects.post("*"), control],
    };
  }
  const { domain } = service;
  // Whoever may create a consumer may choose its filter, so a worker gets only the one that setup made.
  const says = [subjects.outcome(domain, "*"), subjects.advert(domain), subjects.post(domain)];
  return { publish: [...consume(streams.intents, domain), ...says], subscribe: [] };
}

function consume(stream: string, consumer: string): string[] {
  return [
    `$JS.API.CONSUMER.INFO.${stream}.${consumer}`,
    `$JS.API.CONSUMER.MSG.NEXT.${stream}.${consumer}`,
    `$JS.ACK.${stream}.${consumer}.>`,
    // The longer form of ack, which servers from 2.14 can be set to use.
    `$JS.ACK.*.*.${stream}.${consumer}.>`,
  ];
}
