export { addAuthorityCommands } from "./commands/authorities.ts";
export { addPlaybookCommands } from "./commands/playbooks.ts";
export { addUnblockCommand } from "./commands/unblock.ts";
export { runUnblocker } from "./run.ts";
export type { Cycle, Recurrence, Skip, UnblockOptions, UnblockResult } from "./types.ts";
