// Imported on demand, since it loads the validator.
export { readSnapshotFile } from "@blocker/sources";
