export { readNote } from "@blocker/triage";
