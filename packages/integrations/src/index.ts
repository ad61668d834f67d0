export { handleHook } from "./hook/handle.ts";
export { readPayload } from "./hook/read-payload.ts";
export { type AgentSetup, checkSetups } from "./setup/check.ts";
export { type FileChange, type SetupOptions, type SetupResult, setUpAgent } from "./setup/set-up.ts";
