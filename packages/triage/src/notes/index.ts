export { mayHoldBlockers } from "./candidates.ts";
export { type NoteReading, readNote } from "./read-note.ts";
