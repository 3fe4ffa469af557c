import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import getPort from "get-port";
import { vi } from "vitest";
import which from "which";
import { stringify } from "yaml";
import { scratchFolder } from "../support/folders.ts";

/** A Jaeger on loopback that keeps its traces in memory. */
export async function startJaeger() {
  const binary = process.env.JAEGER ?? (await which("jaeger", { nothrow: true }));
  if (!binary) throw new Error("This needs Jaeger 2 on the PATH, or its path in JAEGER. docs/operating.md says how.");
  const [otlp, query, grpc] = await Promise.all([1, 2, 3].map(async () => `127.0.0.1:${await getPort()}`));
  const config = join(scratchFolder(), "jaeger.yaml");
  const pipeline = { receivers: ["otlp"], exporters: ["jaeger_storage_exporter"] };
  const settings = {
    service: {
      extensions: ["jaeger_storage", "jaeger_query"],
      pipelines: { traces: pipeline },
      telemetry: { metrics: { level: "none" }, logs: { level: "error" } },
    },
    extensions: {
      jaeger_storage: { backends: { kept: { memory: { max_traces: 1000 } } } },
      jaeger_query: { storage: { traces: "kept" }, http: { endpoint: query }, grpc: { endpoint: grpc } },
    },
    receivers: { otlp: { protocols: { http: { endpoint: otlp } } } },
    exporters: { jaeger_storage_exporter: { trace_storage: "kept" } },
  };
  writeFileSync(config, stringify(settings));
  // Jaeger traces its own queries, and by default sends them to port 4317, where something else may listen.
  const env = { OTEL_TRACES_SAMPLER: "always_off", OTEL_EXPORTER_OTLP_ENDPOINT: `http://${otlp}` };
  const child = spawn(binary, ["--config", config], { env, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(child, "exit");
  function stop() {
    child.kill();
    return exited;
  }
  await vi
    .waitFor(() => fetch(`http://${query}/api/v3/services`), { timeout: 60_000, interval: 200 })
    .catch(async (error) => {
      await stop();
      throw error;
    });

  async function spansAt(path) {
    const { result } = await (await fetch(`http://${query}/api/v3/${path}`)).json();
    return (result?.resourceSpans ?? []).flatMap(({ resource, scopeSpans }) =>
      scopeSpans.flatMap(({ spans }) =>
        spans.map((span) => ({
          ...span,
          service: tagsOf(resource)["service.name"],
          tags: tagsOf(span),
          failed: span.status?.code === 2,
        })),
      ),
    );
  }

  /** The search of Jaeger's own UI. */
  async function find(service, tags) {
    const response = await fetch(
      `http://${query}/api/traces?${new URLSearchParams({ service, tags: JSON.stringify(tags) })}`,
    );
    return ((await response.json()).data ?? []).map(({ traceID }) => traceID.padStart(32, "0"));
  }
  return { otlpUrl: `http://${otlp}`, queryUrl: `http://${query}`, trace: (id) => spansAt(`traces/${id}`), find, stop };
}

const tagsOf = ({ attributes = [] }) => Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)]));

const plain = (value) => value.arrayValue?.values?.map(plain) ?? Object.values(value)[0];
