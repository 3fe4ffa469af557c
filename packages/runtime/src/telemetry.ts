import { SpanKind, type Tracer, trace } from "@opentelemetry/api";
import type { SpanOptions } from "./trace.ts";

export interface Telemetry {
  tracer: Tracer;
  close(): Promise<void>;
}

/** The SDK reads the standard `OTEL_*` variables itself, and is loaded only when one of them names an exporter. */
export async function startTelemetry(service: string): Promise<Telemetry> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, OTEL_TRACES_EXPORTER } = process.env;
  if (!OTEL_EXPORTER_OTLP_ENDPOINT && !OTEL_EXPORTER_OTLP_TRACES_ENDPOINT && !OTEL_TRACES_EXPORTER) {
    return { tracer: trace.getTracer("skillbus"), close: async () => {} };
  }
  const { NodeSDK, resources } = await import("@opentelemetry/sdk-node");
  const sdk = new NodeSDK({
    serviceName: `${process.env.OTEL_SERVICE_NAME || "skillbus"}-${service}`,
    resourceDetectors: [resources.envDetector],
    // @ts-expect-error The SDK takes null for "register none", though its type leaves that out.
    contextManager: null,
    metricReaders: [],
    logRecordProcessors: [],
  });
  sdk.start();
  const tracer = trace.getTracer("skillbus");
  // The tracer stays bound to its provider. Freeing the global lets the next service in `dev` have its own name.
  trace.disable();
  // A collector that is down must not turn a clean stop into a failed one.
  return { tracer, close: () => sdk.shutdown().catch(() => {}) };
}

/** OpenTelemetry's messaging conventions are unstable, so their names live here alone. */
export function messaging(operation: "send" | "process", destination: string): SpanOptions {
  return {
    kind: operation === "send" ? SpanKind.PRODUCER : SpanKind.CONSUMER,
    attributes: {
      "messaging.system": "nats",
      "messaging.operation.name": operation,
      "messaging.destination.template": destination,
    },
  };
}
