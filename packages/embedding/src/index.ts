export type { Embedder } from "@skillbus/recall";
export { openEmbedder } from "./open.ts";
