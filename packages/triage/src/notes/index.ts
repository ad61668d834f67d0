export { mayHoldBlockers } from "./candidates.ts";
export { type Block, descendants, type Inline } from "./outline/block.ts";
export * from "./outline/outline.ts";
export * from "./outline/parser.ts";
export * from "./outline/source.ts";
export { type NoteReading, readNote } from "./read-note.ts";
