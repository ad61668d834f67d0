export * from "./classify/index.ts";
export * from "./model/index.ts";
export * from "./notes/index.ts";
export * from "./plan/index.ts";
export * from "./trackers/index.ts";
