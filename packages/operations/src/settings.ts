import { type Environment, readSettings, setting } from "@skillbus/runtime";
import { z } from "zod";

const share = (fallback: number) =>
  z.coerce.number({ error: "must be a number from 0 to 1, such as 0.9" }).min(0).max(1).default(fallback);

export function readOperationsSettings(env: Environment) {
  const given = readSettings(env, {
    SKILLBUS_RETENTION_DAYS: setting.count(90),
    SKILLBUS_GATE_SAMPLES: setting.count(20),
    SKILLBUS_GATE_ACCURACY: share(0.9),
    SKILLBUS_GATE_FALLBACK: share(0.1),
    SKILLBUS_GATE_SUCCESS: share(0.9),
    SKILLBUS_JAEGER_URL: z.url({ protocol: /^https?$/, error: "must look like http://host:16686" }).optional(),
  });
  return {
    retentionDays: given.SKILLBUS_RETENTION_DAYS,
    jaegerUrl: given.SKILLBUS_JAEGER_URL?.replace(/\/$/, "") ?? null,
    thresholds: {
      samples: given.SKILLBUS_GATE_SAMPLES,
      accuracy: given.SKILLBUS_GATE_ACCURACY,
      fallback: given.SKILLBUS_GATE_FALLBACK,
      success: given.SKILLBUS_GATE_SUCCESS,
    },
  };
}

export type OperationsSettings = ReturnType<typeof readOperationsSettings>;
export type Thresholds = OperationsSettings["thresholds"];
