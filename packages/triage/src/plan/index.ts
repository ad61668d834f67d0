export { planDiscovery } from "./discovery.ts";
export type { DiscoveryChange, ProjectSources, RootReading, Run } from "./types.ts";
export { workstreamAt } from "./workstreams.ts";
