import type { Context, View } from "@blocker/catalog";
import { Scope } from "@blocker/claims";
import { localDisk, memoryPaths, readGrants, runCheck } from "@blocker/playbooks";
import { type Blocker, type Problem, problemAt } from "@blocker/schema";

const AT_ONCE = 8;

/** The proof of each blocker whose check passes. Network checks reach only the hosts that the owner allows. */
export async function runChecks(
  { store, env }: Context,
  view: View,
  blockers: readonly Blocker[],
  signal?: AbortSignal,
): Promise<{ proofs: Map<Blocker, string>; problems: Problem[] }> {
  const paths = memoryPaths(store.paths);
  const problems: Problem[] = [];
  let hosts: readonly string[] = [];
  try {
    hosts = readGrants(paths).hosts;
  } catch (error) {
    problems.push(problemAt(paths.authorities, error));
  }
  const projects = new Map(view.snapshot.projects.map(({ project }) => [project.path, project]));
  const proofs = new Map<Blocker, string>();
  const queue = blockers.values();
  const work = async (): Promise<void> => {
    for (const blocker of queue) {
      signal?.throwIfAborted();
      const scope = new Scope(blocker, projects.get(blocker.project_path), localDisk());
      const { state, detail } = await runCheck(blocker.check ?? "", { scope, hosts, env, now: view.now, signal });
      if (state === "passed") proofs.set(blocker, detail);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return { proofs, problems };
}
