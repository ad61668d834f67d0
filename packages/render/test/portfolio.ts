import { type Blocker, isOpen, type Project, slugOf, wantsPerson } from "@blocker/schema";
import type { Portfolio, ProjectView, RunReport } from "../src/index.ts";

export const NOW = new Date("2027-01-10T00:00:00Z");
export const SCAN = { id: "cataloger-2027-01-03-00-00-00Z", at: "2027-01-03T00:00:00Z" };

export function viewOf(name: string, blockers: Blocker[] = [], project: Partial<Project> = {}): ProjectView<Blocker> {
  const path = project.path ?? `/code/${name}`;
  return {
    project: { name, path, workstreams: [], checkouts: [], include: [], exclude: [], ...project },
    indexPath: `${path}/.dev/ai/blockers/INDEX.md`,
    scan: SCAN,
    reachable: true,
    blockers,
  };
}

/** A portfolio of the blockers' own projects, ranked in the order given. */
export function portfolioOf(blockers: Blocker[], fields: Partial<Portfolio> = {}): Portfolio {
  const byId = new Map(blockers.map((blocker) => [blocker.id, blocker]));
  const dependents = new Map<string, string[]>();
  for (const { id, depends_on_blockers } of blockers) {
    for (const upstream of depends_on_blockers) dependents.set(upstream, [...(dependents.get(upstream) ?? []), id]);
  }
  const isOpenId = (id: string) => isOpen(byId.get(id)?.status ?? "resolved");
  const idle = blockers.filter(({ status }) => status === "idle");
  const inProject = (name: string) => blockers.filter(({ project }) => project === name);
  return {
    now: NOW,
    scan: SCAN,
    projects: [...new Set(blockers.map(({ project }) => project))].map((name) => viewOf(name, inProject(name))),
    activity: null,
    patrol: null,
    problems: [],
    partial: false,
    find: (id) => byId.get(id),
    dependents: (id) => dependents.get(id) ?? [],
    upstreams: blockers.filter(({ id }) => dependents.has(id)),
    dependentCount: (id) => dependents.get(id)?.length ?? 0,
    record: (blocker) => blocker as Blocker,
    detail: (blocker) => ({
      ...(blocker as Blocker),
      leverage: (dependents.get(blocker.id) ?? []).filter(isOpenId).length,
      waiting_on: blocker.depends_on_blockers.filter(isOpenId),
      quiet: false,
      lease_expires_at: null,
      handle: slugOf(blocker.id),
    }),
    needsYou: [
      ...blockers.filter(({ status }) => status === "unresolvable"),
      ...idle.filter(({ category }) => wantsPerson(category)),
    ],
    agentsCanTake: idle.filter(({ category }) => !wantsPerson(category)),
    ...fields,
  };
}

export const NO_CHANGES = { new: 0, updated: 0, stale: 0, released: 0, resolved: 0 };

export function runOf(fields: Partial<RunReport> = {}): RunReport {
  return {
    id: SCAN.id,
    startedAt: SCAN.at,
    endedAt: "2027-01-03T00:00:01Z",
    registered: 1,
    skipped: 0,
    projects: [{ name: "app", path: "/code/app", workstreams: [], ...NO_CHANGES }],
    linker: { hints: 0, resolved: 0, forwardWrites: 0, reverseWrites: 0, unresolved: [] },
    masterIndexPath: "/home/.dev/ai/blockers/MASTER-INDEX.md",
    notes: [],
    ...fields,
  };
}
