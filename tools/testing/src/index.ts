export * from "./blockers.ts";
export * from "./chromium.ts";
export * from "./folders.ts";
export * from "./git.ts";
export * from "./processes.ts";
export * from "./run-cli.ts";
export * from "./webhook.ts";
export * from "./world.ts";
