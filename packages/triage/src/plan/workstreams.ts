import { sep } from "node:path";
import { compareWorkstreams, DEFAULT_WORKSTREAM, isInside, type Project } from "@blocker/schema";

/**
 * The workstream that a path belongs to: among those with a root around it, the one whose primary root
 * shares the most of the path. Null is the default workstream.
 */
export function workstreamAt({ workstreams }: Project, path: string): string | null {
  const [best] = workstreams
    .filter(({ roots }) => roots.some((root) => isInside(root, path)))
    .map(({ name, roots }) => ({ name, shared: sharedSegments(roots[0] ?? "", path) }))
    .sort((a, b) => b.shared - a.shared || compareWorkstreams(a.name, b.name));
  return !best || best.name === DEFAULT_WORKSTREAM ? null : best.name;
}

/** A workstream's roots outside the project's own folder. */
export function externalDirs({ path, workstreams }: Project, workstream: string | null): string[] {
  const roots = workstreams.find(({ name }) => name === (workstream ?? DEFAULT_WORKSTREAM))?.roots ?? [];
  return roots.filter((root) => !isInside(path, root));
}

function sharedSegments(a: string, b: string): number {
  const others = b.split(sep);
  const segments = a.split(sep);
  const differs = segments.findIndex((segment, index) => segment !== others[index]);
  return differs < 0 ? segments.length : differs;
}
