import { join } from "node:path";
import { isInside, type Problem, problemAt, workstreamRoots } from "@blocker/schema";
import { intactCheckout, readCheckout, readSources } from "@blocker/sources";
import { blockersFolder, FileMemo, type ProjectSnapshot, realPath, type Store, whyMissing } from "@blocker/store";
import type { ProjectSources, RootReading } from "@blocker/triage";

/** A note that was read. `unsure` is the digest of its text when the rules could not judge it. */
export interface Note {
  file: string;
  unsure: string | null;
}

export interface ProjectReading {
  sources: ProjectSources;
  notes: Map<RootReading, Note[]>;
  /** It cannot be written, or vanished during the scan. */
  failed: boolean;
  problems: Problem[];
}

/** A folder to read, and the root whose blockers it feeds. */
type Stop = Pick<RootReading, "root" | "standsFor">;

/**
 * The folders to read for each reachable project, by its path. Where the registry lists two checkouts
 * of one repository as projects, the first gets both, so that each blocker is kept once.
 */
export function planStops(projects: readonly ProjectSnapshot[]): Map<string, Stop[]> {
  const stops = new Map<string, Stop[]>();
  const owners = new Map<string, string>();
  for (const { project, roots } of projects.filter(({ reachable }) => reachable)) {
    const checkouts = [project.path, ...project.checkouts].map((path) => ({ path, git: intactCheckout(path) }));
    const identity = checkouts.flatMap(({ git }) => git?.identity ?? []);
    const owner = identity.map((mark) => owners.get(mark)).find(Boolean) ?? project.path;
    for (const mark of identity) owners.set(mark, owner);

    stops.set(
      project.path,
      roots.slice(1).map((root) => ({ root, standsFor: root })),
    );
    const ownerStops = stops.get(owner) ?? [];
    const folders = new Set(checkouts.flatMap(({ path, git }) => (git ? [path, git.main, ...git.worktrees] : [path])));
    for (const { root } of ownerStops) folders.delete(root);
    ownerStops.push(...[...folders].map((root) => ({ root, standsFor: owner })));
  }
  return stops;
}

/** Reads a project's notes and trackers. `allStops` are left to their own readings wherever they nest. */
export async function readProject(
  store: Store,
  { project }: ProjectSnapshot,
  stops: readonly Stop[],
  allStops: readonly Stop[],
): Promise<ProjectReading> {
  const declared = workstreamRoots(project);
  const unreadable = declared.filter(whyMissing);
  const readings: RootReading[] = [];
  const notes = new Map<RootReading, Note[]>();
  const problems: Problem[] = [];
  const isOwn = ({ root, standsFor }: Stop): number => Number(root === standsFor);
  for (const { root, standsFor } of stops.toSorted((a, b) => isOwn(b) - isOwn(a))) {
    try {
      const missing = whyMissing(root);
      if (missing)
        throw new Error(
          `This checkout of ${project.name} ${missing}. If it is gone for good, run \`blocker projects remove\` on it.`,
        );
      const memo = new FileMemo(store.cache, "sources", root);
      const { include, exclude } = project;
      const own: Note[] = [];
      const reading = await readSources(root, {
        include,
        exclude,
        memo,
        onNote: (file, unsure) => own.push({ file, unsure }),
        // The home may be a project too, and our own views are no notes.
        skip: [
          ...otherFolders(root, standsFor, stops, allStops),
          ...[store.paths.supervisor, store.paths.reports].map(realPath),
        ],
      });
      memo.save();
      const rootReading = { ...reading, root, standsFor, branch: readCheckout(root)?.branch ?? null };
      readings.push(rootReading);
      notes.set(rootReading, own);
      unreadable.push(...reading.unreadable.map((file) => join(root, file)));
      problems.push(...reading.problems);
    } catch (error) {
      unreadable.push(root);
      problems.push(problemAt(root, error));
    }
  }
  return {
    sources: { project, folder: blockersFolder(project.path), readings, unreadable },
    notes,
    problems,
    failed: false,
  };
}

/** In a further checkout, another project's subfolder lies where it does in the first. */
function otherFolders(root: string, standsFor: string, own: readonly Stop[], all: readonly Stop[]): string[] {
  const foreign = all.filter((stop) => !own.includes(stop)).map((stop) => stop.root);
  const mirrored = foreign
    .filter((path) => isInside(standsFor, path))
    .map((path) => root + path.slice(standsFor.length));
  const nested = own.map((stop) => stop.root).filter((path) => isInside(root, path));
  return [...foreign, ...mirrored, ...nested].filter((path) => path !== root);
}
