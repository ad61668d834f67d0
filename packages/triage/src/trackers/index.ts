// With `export *`, a bundler gives each file's importer that file alone; naming the exports would load every parser.
export * from "./backlog.ts";
export * from "./beads.ts";
export * from "./beads-config.ts";
export * from "./findings.ts";
export type { Account, ItemOptions, ItemState, PlacedItem, Progress, TrackerItem } from "./item.ts";
export { canonicalId } from "./item.ts";
export * from "./work-order-file.ts";
export * from "./work-order-list.ts";
export * from "./work-order-tables.ts";
