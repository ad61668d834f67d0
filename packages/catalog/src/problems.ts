import { groupBy, isOpen, type Problem } from "@blocker/schema";
import type { LastScan, StoredBlocker } from "@blocker/store";
import type { View } from "./view.ts";

const MOST_LOOP_STEPS_SHOWN = 10;

/** Everything that the owner should mend: what cannot be read now, what the last scan could not read, and bad edges. */
export function problemsOf(view: View, lastScan: LastScan | null): Problem[] {
  const { problems, projects } = view.snapshot;
  const ofScan = projects.flatMap(({ project }) => lastScan?.problems[project.path] ?? []);
  return [...problems, ...ofScan, ...duplicateIds(view), ...danglingEdges(view), ...loops(view)];
}

/** The blockers that share their ID with another. */
export function sharingAnId({ blockers, graph, hasUniqueIds }: View): StoredBlocker[] {
  if (hasUniqueIds) return [];
  const shared = new Set(blockers.filter((blocker) => graph.get(blocker.id) !== blocker).map(({ id }) => id));
  return blockers.filter(({ id }) => shared.has(id));
}

function duplicateIds(view: View): Problem[] {
  return [...groupBy(sharingAnId(view), ({ id }) => id)].map(([id, blockers]) => {
    const paths = blockers.map(({ path }) => path);
    return {
      path: paths[0] ?? "",
      message: `The duplicate ID ${id} is in ${paths.join(" and ")}. Give one of them another ID, or delete it.`,
    };
  });
}

function danglingEdges({ graph, snapshot }: View): Problem[] {
  const meaning = snapshot.partial
    ? "It may be in what could not be read, so it counts as open."
    : "The dangling link is kept.";
  return graph.dangling().flatMap(({ id, upstream }) => {
    const blocker = graph.get(id);
    if (!blocker || !isOpen(blocker.status)) return [];
    return [{ path: blocker.path, message: `It depends on ${upstream}, which is not in the catalog. ${meaning}` }];
  });
}

function loops({ graph }: View): Problem[] {
  return graph.cycles().flatMap((loop) => {
    const blockers = loop.flatMap((id) => graph.get(id) ?? []);
    const [first] = blockers;
    if (!first || !blockers.every(({ status }) => isOpen(status))) return [];
    const hidden = loop.length - MOST_LOOP_STEPS_SHOWN;
    const steps = [...loop.slice(0, MOST_LOOP_STEPS_SHOWN), ...(hidden > 0 ? [`${hidden} more`] : []), first.id];
    return [
      {
        path: first.path,
        message: `These wait on each other in a cycle: ${steps.join(" → ")}. Remove one of the links.`,
      },
    ];
  });
}
