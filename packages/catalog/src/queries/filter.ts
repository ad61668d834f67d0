import {
  BlockerError,
  CATEGORIES,
  type Category,
  DEFAULT_WORKSTREAM,
  isOpen,
  matchCategories,
  matchStatus,
  STATUSES,
  type Status,
} from "@blocker/schema";
import type { StoredBlocker } from "@blocker/store";
import { findProject } from "../find-project.ts";
import type { View } from "../view.ts";

export interface Filter {
  /** Any of these; `open` stands for the four open ones. Several may be joined by commas. */
  status?: string | string[];
  /** A name or a path. */
  project?: string;
  workstream?: string;
  /** Any unique part of one. */
  category?: string;
  /** All of these. */
  tag?: string | string[];
}

export function filterOf(view: View, filter: Filter, cwd: string): (blocker: StoredBlocker) => boolean {
  refuseBlanks(filter);
  const projects = view.snapshot.projects.map(({ project }) => project);
  const statuses = listOf(filter.status).flatMap(statusesNamed);
  const project = filter.project === undefined ? null : findProject(projects, filter.project, cwd).path;
  const workstream = filter.workstream === undefined ? null : workstreamNamed(view, filter.workstream);
  const category = filter.category === undefined ? null : categoryNamed(filter.category);
  const tags = listOf(filter.tag).map((tag) => tag.toLowerCase());
  const hasTags = (blocker: StoredBlocker): boolean => {
    const own = blocker.peek().tags.map((tag) => tag.toLowerCase());
    return tags.every((tag) => own.includes(tag));
  };
  return (blocker) =>
    (statuses.length === 0 || statuses.includes(blocker.status)) &&
    (project === null || blocker.project_path === project) &&
    (workstream === null || (blocker.workstream ?? DEFAULT_WORKSTREAM) === workstream) &&
    (category === null || blocker.category === category) &&
    (tags.length === 0 || hasTags(blocker));
}

/** An unset shell variable must not widen a filter. */
function refuseBlanks(filter: Filter): void {
  for (const name of ["status", "tag"] as const) {
    if ([filter[name] ?? []].flat().some((value) => value.trim() === ""))
      throw new BlockerError("usage", `The ${name} is empty.`, `Give one, or leave out --${name}.`);
  }
}

export function categoryNamed(text: string): Category {
  const matches = matchCategories(text);
  const [first] = matches;
  if (first && matches.length === 1) return first;
  if (first)
    throw new BlockerError(
      "ambiguous",
      `"${text}" fits ${matches.length} categories.`,
      `Name one: ${matches.join(", ")}.`,
    );
  throw new BlockerError("usage", `"${text}" is not a category.`, `Give any unique part of: ${CATEGORIES.join(", ")}.`);
}

function statusesNamed(text: string): Status[] {
  if (text.toLowerCase() === "open") return STATUSES.filter(isOpen);
  const status = matchStatus(text);
  if (status) return [status];
  throw new BlockerError(
    "usage",
    `"${text}" is not a status.`,
    `The statuses are ${STATUSES.join(", ")}, and open for those that still stop work.`,
  );
}

function workstreamNamed({ snapshot }: View, name: string): string {
  const declared = snapshot.projects.flatMap(({ project }) => project.workstreams.map((workstream) => workstream.name));
  const known = new Set([
    DEFAULT_WORKSTREAM,
    ...declared,
    ...snapshot.blockers.flatMap(({ workstream }) => workstream ?? []),
  ]);
  if (known.has(name)) return name;
  throw new BlockerError("usage", `No workstream is named "${name}".`, `The workstreams are ${[...known].join(", ")}.`);
}

export function listOf(values: string | readonly string[] = []): string[] {
  return [values]
    .flat()
    .flatMap((value) => value.split(","))
    .map((value) => value.trim())
    .filter(Boolean);
}
