import { isInside } from "@blocker/schema";
import { intactCheckout } from "@blocker/sources";
import type { ProjectSnapshot } from "@blocker/store";
import type { RootReading } from "@blocker/triage";

/** A folder to read, and the root whose blockers it feeds. */
export type Stop = Pick<RootReading, "root" | "standsFor">;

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

/** A worktree or further clone, which repeats the entries of the root that it stands for. */
export function isCopy({ root, standsFor }: Stop): boolean {
  return root !== standsFor;
}

/** What is left to other readings. In a further checkout, another project's subfolder lies where it does in the first. */
export function otherFolders({ root, standsFor }: Stop, own: readonly Stop[], all: readonly Stop[]): string[] {
  const foreign = all.filter((stop) => !own.includes(stop)).map((stop) => stop.root);
  const mirrored = foreign
    .filter((path) => isInside(standsFor, path))
    .map((path) => root + path.slice(standsFor.length));
  const nested = own.map((stop) => stop.root).filter((path) => isInside(root, path));
  return [...foreign, ...mirrored, ...nested].filter((path) => path !== root);
}
