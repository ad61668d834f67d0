export { addBlueprintCommands } from "./commands.ts";
export { runBlueprintKeeper } from "./run.ts";
export type * from "./types.ts";
