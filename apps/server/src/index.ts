export { addServerCommands } from "./commands.ts";
export { runMcp, runServer } from "./run.ts";
export type { RunningServer, ServerOptions } from "./types.ts";
