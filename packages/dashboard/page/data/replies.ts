// By path, because the catalog depends on this package.
export type { BlockerList, Changed, DependencyGraph, Mention, Shown, Similar } from "../../../catalog/src/index.ts";
