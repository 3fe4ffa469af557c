export { DEMO_USER_ID, demoStore } from "./demo-store.ts";
export { orders } from "./domain.ts";
export { loadStore } from "./load-store.ts";
export { readStore, type Store } from "./store-file.ts";
