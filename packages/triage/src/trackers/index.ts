export { type BacklogConfig, parseBacklogConfig, parseBacklogTask } from "./backlog.ts";
export { type BeadsIssue, parseBeadsLine } from "./beads.ts";
export { parseBeadsExportPath } from "./beads-config.ts";
export { trackerFindings } from "./findings.ts";
export type { Account, ItemState, PlacedItem, TrackerItem } from "./item.ts";
export { parseWorkOrderFile } from "./work-order-file.ts";
export { parseWorkOrderList } from "./work-order-list.ts";
export { parseWorkOrderTables } from "./work-order-tables.ts";
