import type { Catalog } from "@skillbus/catalog";
import type { Runtime } from "@skillbus/runtime";
import type { OperationsSettings } from "./settings.ts";

/** What every operation is given. */
export interface Operations extends Pick<Runtime, "bus" | "log" | "tracer"> {
  sql: Runtime["database"]["sql"];
  catalog: Catalog;
  settings: OperationsSettings;
}
