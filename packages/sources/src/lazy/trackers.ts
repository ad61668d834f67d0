export {
  parseBacklogConfig,
  parseBacklogTask,
  parseBeadsExportPath,
  parseWorkOrderFile,
  parseWorkOrderList,
  parseWorkOrderTables,
} from "@blocker/triage";
