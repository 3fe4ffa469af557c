import {
  AckPolicy,
  DiscardPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  jetstreamManager,
  RetentionPolicy,
  type StreamConfig,
} from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { limits, streams, subjects } from "@skillbus/protocol";
import type { Bus } from "@skillbus/runtime";

const workQueue = {
  retention: RetentionPolicy.Workqueue,
  // A full queue refuses the publisher. The default would silently drop the oldest unhandled message.
  discard: DiscardPolicy.New,
  max_msgs: 1_000_000,
  // The least that NATS allows. Message ids are shared by all apps, so one app's could hide another's event.
  duplicate_window: nanos(100),
};

const configs: (Partial<StreamConfig> & { name: string })[] = [
  // Twice an event's limit, so that one slightly too large gets a reply that says so.
  { ...workQueue, name: streams.chat, subjects: [subjects.chatIn("*", ">")], max_msg_size: 2 * limits.eventBytes },
  // Routers send an intent until it is answered, so old copies for a domain that is away can go.
  { ...workQueue, name: streams.intents, subjects: [subjects.intent("*", "*")], max_age: nanos(300_000) },
];

/** Creates or updates the streams and each domain's consumer. Without `replicas`, a stream keeps those it has. */
export async function ensureStreams({ nats }: Bus, domains: string[], replicas?: number): Promise<void> {
  const manager = await jetstreamManager(nats);
  for (const { name, ...rest } of configs) {
    const config = { ...rest, ...(replicas && { num_replicas: replicas }) };
    await manager.streams.update(name, config).catch((error) => {
      if (!(error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound)) throw error;
      return manager.streams.add({ name, ...config });
    });
  }
  for (const domain of domains) {
    const tuning = { ack_wait: nanos(5000), max_deliver: -1, max_ack_pending: 100_000 };
    await manager.consumers.update(streams.intents, domain, tuning).catch((error) => {
      if (!(error instanceof JetStreamApiError && error.code === JetStreamApiCodes.ConsumerNotFound)) throw error;
      return manager.consumers.add(streams.intents, {
        ...tuning,
        durable_name: domain,
        filter_subject: subjects.intent(domain, "*"),
        ack_policy: AckPolicy.Explicit,
      });
    });
  }
}
