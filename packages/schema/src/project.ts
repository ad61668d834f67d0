import { sep } from "node:path";
import { compareText } from "./text.ts";

export const DEFAULT_WORKSTREAM = "default";

export interface Workstream {
  name: string;
  /** Absolute paths; the first is the primary root. */
  roots: string[];
}

/** One entry of the registry. */
export interface Project {
  name: string;
  path: string;
  workstreams: Workstream[];
  /** Further clones of the same repository, whose notes are read too. */
  checkouts: string[];
  /** Globs of notes to read although they would be skipped, relative to each root. */
  include: string[];
  /** Globs of notes to leave out, relative to each root. */
  exclude: string[];
  /** Its blocker files may be committed. */
  share: boolean;
}

/** The roots of all of a project's workstreams. */
export function workstreamRoots({ workstreams }: Pick<Project, "workstreams">): string[] {
  return workstreams.flatMap(({ roots }) => roots);
}

/** Whether `path` is `folder` or lies inside it. Both are absolute and normalized. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Alphabetical, with the default workstream first. */
export function compareWorkstreams(a: string, b: string): number {
  return (
    Number(b === DEFAULT_WORKSTREAM) - Number(a === DEFAULT_WORKSTREAM) ||
    compareText(a.toLowerCase(), b.toLowerCase()) ||
    compareText(a, b)
  );
}
