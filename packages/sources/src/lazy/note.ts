export { digestOfNote, readNote } from "@blocker/triage";
