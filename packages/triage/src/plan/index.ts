export { planDiscovery } from "./discovery.ts";
export { keepWithTrackers } from "./handover.ts";
export { isSameEntry } from "./same-entry.ts";
export { isFinding, pathOf, sightingsOf } from "./sightings.ts";
export { turningPoints } from "./sweep.ts";
export type { DiscoveryChange, ProjectSources, RootReading, Run } from "./types.ts";
export { externalDirs, workstreamAt } from "./workstreams.ts";
