export { type Anchored, anchorFinds } from "./anchor.ts";
export { modelEntries } from "./entries.ts";
export { digestOfNote, linesOf } from "./lines.ts";
export type { ClaimedFind, ModelFind } from "./types.ts";
