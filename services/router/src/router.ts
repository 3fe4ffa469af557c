import type { Breakers, Catalog } from "@skillbus/catalog";
import type { Runtime } from "@skillbus/runtime";
import type { Dispatcher } from "./dispatcher.ts";
import type { RouterSettings } from "./settings.ts";

/** What every part of the router is given. */
export interface Router extends Runtime {
  settings: RouterSettings;
  catalog: Catalog;
  breakers: Breakers;
  dispatcher: Dispatcher;
  /** Aborts when the router should take no new work. */
  stopping: AbortSignal;
}
