export { trackerFindings } from "@blocker/triage";
