import { Graph } from "@blocker/linker";
import { groupBy, isOpen, type Problem, problemAt, slugOf, timestamp } from "@blocker/schema";
import { readLastScan, recordInJournal, type Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { portfolioOf, writeProjectIndex, writeSharedViews } from "../derived-views.ts";
import { Plan } from "../plan.ts";
import { planReverseEdges, withUniqueIds } from "../relate.ts";
import { readView, type View } from "../view.ts";

/** Mends the edges, and brings the journal and the views up to date. */
export async function reconnect(
  context: Context,
  writer: Writer,
  heirs: ReadonlyMap<string, string>,
  journaled: ReadonlySet<string>,
): Promise<Problem[]> {
  const { paths } = context.store;
  const view = await readView(context);
  const changes = planEdges(view, heirs).changes();
  const failures = await writer.apply(changes, view.now);
  const edited = changes.flatMap((change) => ("blocker" in change ? change.blocker.path : []));
  await recordInJournal(
    paths,
    edited.filter((path) => journaled.has(path)),
    view.now,
  );

  const problems = failures.map(({ path, error }) => problemAt(path, error));
  const current = await readView(context);
  const lastScan = readLastScan(paths);
  for (const project of current.snapshot.projects.filter(({ reachable }) => reachable)) {
    try {
      await writeProjectIndex(context.store, writer, project, lastScan, view.now);
    } catch (error) {
      problems.push(problemAt(project.indexPath, error));
    }
  }
  await writeSharedViews(context.store, portfolioOf(paths, current, lastScan));
  return problems;
}

/** An upstream that nobody had touched is not in the journal. A scan finds it again, with its old slug and a new ID. */
function planEdges(view: View, heirs: ReadonlyMap<string, string>): Plan {
  const plan = new Plan(view.blockers);
  const blockers = withUniqueIds(plan.blockers);
  const bySlug = groupBy(view.blockers, ({ slug }) => slug);
  const rediscovered = (id: string): string | undefined => {
    const [found, ...others] = view.snapshot.partial ? [] : (bySlug.get(slugOf(id)) ?? []);
    return others.length === 0 && found?.peek().source_key ? found.id : undefined;
  };
  const heirOf = (id: string): string => (view.graph.get(id) ? id : (heirs.get(id) ?? rediscovered(id) ?? id));
  for (const blocker of blockers.filter(({ status }) => isOpen(status))) {
    const edges = blocker.depends_on_blockers;
    if (edges.every((id) => heirOf(id) === id)) continue;
    const depends_on_blockers = [...new Set(edges.map(heirOf))].filter((id) => id !== blocker.id);
    plan.edit(blocker, { set: { depends_on_blockers, updated_at: timestamp(view.now) } });
  }
  planReverseEdges(plan, blockers, new Graph(plan.blockers, view.snapshot), view.now);
  return plan;
}
