export { addBlueprintCommands } from "./commands.ts";
export { readBlueprintStatus, runBlueprintKeeper } from "./run.ts";
export type * from "./types.ts";
