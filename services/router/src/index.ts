export { type RouterService, startRouter } from "./start-router.ts";
