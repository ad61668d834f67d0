import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DASHBOARD_DATA_FILE, DASHBOARD_DATA_START } from "@blocker/dashboard";
import {
  buildStatus,
  indexLine,
  masterIndexLines,
  type Portfolio,
  type ProjectView,
  projectIndexLines,
  statusJsonLines,
  statusLines,
} from "@blocker/render";
import { allOrFirstFailure } from "@blocker/schema";
import {
  type Content,
  type HomePaths,
  homeTarget,
  type LastScan,
  noticeProblems,
  type ProjectSnapshot,
  publishDerived,
  readLastScan,
  type Store,
  type StoredBlocker,
  type Writer,
} from "@blocker/store";
import type { Context } from "./context.ts";
import { problemsOf } from "./problems.ts";
import { readPatrol } from "./queries/stalls.ts";
import { rankedQueues } from "./ranked-queues.ts";
import { readView, type View } from "./view.ts";

export function portfolioOf(paths: HomePaths, view: View, lastScan: LastScan | null): Portfolio {
  const patrol = readPatrol(paths, view);
  const { snapshot, graph, now } = view;
  return {
    now,
    scan: lastScan && { id: lastScan.id, at: lastScan.at },
    projects: snapshot.projects.map((project) => projectViewOf(project, lastScan)),
    activity: lastScan?.activity ?? null,
    patrol: patrol.record,
    problems: [...problemsOf(view, lastScan), ...patrol.problems, ...noticeProblems(paths)],
    partial: snapshot.partial,
    lineage: view.lineage,
    find: (id) => graph.get(id),
    dependents: (id) => graph.dependents(id),
    upstreams: graph.upstreams(),
    dependentCount: (id) => graph.dependentCount(id),
    record: (blocker) => (blocker as StoredBlocker).peek(),
    detail: (blocker) => view.sharedDetail(blocker as StoredBlocker),
    loggedFix: (id) => lastScan?.loggedFixes?.find(([solved]) => solved === id)?.[1],
    ...rankedQueues(view),
  };
}

export async function writeProjectIndex(
  store: Store,
  writer: Writer,
  project: ProjectSnapshot,
  lastScan: LastScan | null,
  now: Date,
): Promise<void> {
  const lines = store.derive("index", project, (blocker) => indexLine(blocker.read()));
  const page = projectIndexLines(projectViewOf(project, lastScan), now, lines);
  return writer.publishDerived(project.indexPath, store.encodePage(project.indexPath, page));
}

/** The master index, the status files and the dashboard. The caller holds the home's lock. */
export async function writeSharedViews(store: Store, portfolio: Portfolio): Promise<void> {
  const { paths } = store;
  const publish = (path: string, content: Content): Promise<void> => publishDerived(homeTarget(path), content);
  // The largest goes first, so that the kernel replaces it while the others are made.
  const master = publish(paths.masterIndex, store.encodePage(paths.masterIndex, masterIndexLines(portfolio)));
  const status = buildStatus(portfolio);
  const json = store.encodePage(paths.statusJson, statusJsonLines(status));
  await allOrFirstFailure([
    master,
    publish(paths.statusJson, json),
    publish(join(paths.supervisor, DASHBOARD_DATA_FILE), [DASHBOARD_DATA_START, json]),
    publish(paths.status, store.encodePage(paths.status, statusLines(status))),
  ]);
  if (!existsSync(paths.dashboard)) (await import("./dashboard-page.ts")).writeDashboardPage(paths);
}

/** Writes the shared views anew, after a change that touched no blocker file. */
export function refreshViews(context: Context): Promise<void> {
  const { store } = context;
  return store.write(async (writer) => writeViews(store, writer, await readView(context), []));
}

/** Writes every view anew. In a process that stays, that also leaves the first change little to work out. */
export function refreshEveryView(context: Context): Promise<void> {
  const { store } = context;
  return store.write(async (writer) => {
    const view = await readView(context);
    const writable = view.snapshot.projects.filter(({ indexPath }) => writer.canWrite(dirname(indexPath)));
    await writeViews(store, writer, view, writable);
  });
}

/** The shared views, and the indexes of these projects. */
export async function writeViews(store: Store, writer: Writer, view: View, projects: ProjectSnapshot[]): Promise<void> {
  const lastScan = readLastScan(store.paths);
  const indexes = projects.map((project) => writeProjectIndex(store, writer, project, lastScan, view.now));
  await allOrFirstFailure([...indexes, writeSharedViews(store, portfolioOf(store.paths, view, lastScan))]);
}

function projectViewOf(snapshot: ProjectSnapshot, lastScan: LastScan | null): ProjectView {
  const { project, indexPath, reachable, blockers } = snapshot;
  const scan = lastScan?.projects[project.path] ?? null;
  return { project, indexPath, reachable, blockers, scan, blueprint: lastScan?.blueprints?.[project.path] };
}
