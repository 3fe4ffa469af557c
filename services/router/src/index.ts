export { startRouter } from "./start-router.ts";
