export { takeAdvert } from "./adverts.ts";
export { Breakers, type Passage } from "./breakers.ts";
export { type BreakerState, type Skill, type SkillVersion, Snapshot } from "./snapshot.ts";
export { Stage, stageIncludes } from "./stages.ts";
export { type Catalog, watchCatalog } from "./watch.ts";
