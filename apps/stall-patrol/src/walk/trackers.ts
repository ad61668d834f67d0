import type { Context, View } from "@blocker/catalog";
import { problemAt, workstreamRoots } from "@blocker/schema";
import { readTrackers, type Tracker, trackerSnapshot } from "@blocker/sources";
import { FileMemo } from "@blocker/store";
import type { Reading } from "./reading.ts";

const KINDS = ["beads", "backlog-md"] as const;

/** The Beads and Backlog.md trackers under each project's roots. */
export async function readProjectTrackers({ store }: Context, view: View, signal?: AbortSignal): Promise<Reading[]> {
  const { projects } = view.snapshot;
  const skip = projects.flatMap(({ roots }) => roots);
  const found: { id: string; project: string; tracker: Tracker }[] = [];
  const unread: Reading[] = [];
  for (const { project, roots, problems } of projects) {
    const isNamedAlone = !projects.some((other) => other.project !== project && other.project.name === project.name);
    const idOf = (kind: string, root: string): string =>
      `${kind}:${root === project.path && isNamedAlone ? project.name : root}`;
    const giveUp = (root: string, why: Reading["problems"]): void => {
      for (const kind of KINDS)
        unread.push({ id: idOf(kind, root), kind, path: root, given: false, snapshot: null, problems: why });
    };
    const declared = new Set([project.path, ...workstreamRoots(project)]);
    for (const problem of problems) if (declared.has(problem.path)) giveUp(problem.path, [problem]);
    for (const root of roots) {
      signal?.throwIfAborted();
      try {
        const memo = new FileMemo(store.cache, "trackers", root);
        const trackers = await readTrackers(root, { exclude: project.exclude, skip, memo });
        memo.save();
        for (const tracker of trackers) found.push({ id: idOf(tracker.kind, root), project: project.name, tracker });
      } catch (error) {
        giveUp(root, [problemAt(root, error)]);
      }
    }
  }
  const itemsOf = (name: string): Tracker["items"] | undefined =>
    found.find(({ project, tracker }) => project === name && tracker.kind === "beads")?.tracker.items;
  const read = found.map(({ id, project, tracker }): Reading => {
    const { kind, path, problems, items } = tracker;
    const isUnread = items.length === 0 && problems.length > 0;
    const snapshot = isUnread ? null : trackerSnapshot(tracker, { id, project, now: view.now.getTime(), itemsOf });
    return { id, kind, path, given: false, snapshot, problems };
  });
  return [...read, ...unread];
}
