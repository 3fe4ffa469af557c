export { type Model, openModel } from "./model/open.ts";
export { createRouter, type Routed } from "./router.ts";
export { createRouting, type RoutingOptions } from "./routing.ts";
export type {
  Call,
  Conclusion,
  Decision,
  Memory,
  Offers,
  Outcomes,
  Routing,
  Surroundings,
  Turn,
} from "./types.ts";
