export { commandWords } from "./command.ts";
export { mask, secretsIn } from "./mask.ts";
export { QUOTE_RULE, quote } from "./quote.ts";
export { runAgent } from "./run-agent.ts";
export { describeExit, type ProcessOptions, type ProcessResult, runProcess } from "./run-process.ts";
export type { AgentRun, McpServer } from "./types.ts";
