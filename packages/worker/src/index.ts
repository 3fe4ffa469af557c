export { describeProblem, type Problem } from "@skillbus/skill/engine";
export { type LoadedFolder, loadFolder } from "./folder/load-folder.ts";
export { watchFolder } from "./folder/watch-folder.ts";
export { type Harness, openHarness } from "./harness.ts";
export { pruneRuns } from "./runs/retention.ts";
export { runsSchema } from "./runs/table.ts";
export { setupDomains } from "./setup-domains.ts";
export { startWorker, type Worker } from "./start-worker.ts";
