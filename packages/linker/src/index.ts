export { wordsOfHints } from "./aliases.ts";
export { type DependencyMap, type ProjectAliases, parseDependencyMap } from "./dependency-map.ts";
export { Graph, type GraphNode } from "./graph.ts";
export { type HintOutcome, type LinkOptions, type LinkResult, linkBlockers } from "./link.ts";
export { type LinkerMemo, relink } from "./memo.ts";
export { findTangles } from "./tangles.ts";
export type { Candidate, Linkable } from "./types.ts";
export { mayWaitOn } from "./waiters.ts";
