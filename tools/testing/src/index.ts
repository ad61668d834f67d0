export * from "./blockers.ts";
export * from "./folders.ts";
export * from "./git.ts";
