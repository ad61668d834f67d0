export { addPatrolCommands } from "./commands.ts";
export { runPatrol } from "./run.ts";
export type { Channel, Notice, PatrolOptions, PatrolResult, SourceReport } from "./types.ts";
