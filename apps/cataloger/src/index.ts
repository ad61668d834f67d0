export { addProjectCommands } from "./commands/projects.ts";
export { addScanCommand } from "./commands/scan.ts";
export { runCataloger } from "./run.ts";
export { changesText } from "./text/changes.ts";
export type { ScanOptions, ScanResult } from "./types.ts";
