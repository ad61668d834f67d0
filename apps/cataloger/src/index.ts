export { addProjectCommands } from "./commands/projects.ts";
export { addScanCommand } from "./commands/scan.ts";
export { runCataloger } from "./run.ts";
export { agentText } from "./text/agent.ts";
export { changesText } from "./text/changes.ts";
export type { AgentReport, ScanOptions, ScanResult } from "./types.ts";
