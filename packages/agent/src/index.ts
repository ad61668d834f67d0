export { commandWords } from "./command-words.ts";
export { findProgram } from "./find-program.ts";
export { describeExit } from "./last-words.ts";
export { mask, secretsIn } from "./mask.ts";
export { QUOTE_RULE, quote } from "./quote.ts";
export { runAgent } from "./run-agent.ts";
export { type ProcessOptions, type ProcessResult, runProcess } from "./run-process.ts";
export type { AgentRun, McpServer } from "./types.ts";
