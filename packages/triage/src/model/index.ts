export { type Anchored, anchorFinds } from "./anchor.ts";
export { modelEntries } from "./entries.ts";
export { digestOfNote, linesOf } from "./lines.ts";
export { anchorRejections, siftFindings } from "./rejections.ts";
export type { ClaimedFind, ClaimedRejection, ModelFind, Rejection } from "./types.ts";
