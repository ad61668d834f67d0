// The files in this folder are imported on demand, so that a bundle loads only the parsers that a scan needs.
export { mayHoldBlockers } from "@blocker/triage";
