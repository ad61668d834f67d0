import { isInside, type Project } from "@blocker/schema";
import { readCheckout } from "@blocker/sources";

/** Every folder of a project in which an agent may be started with settings of its own. */
export function checkoutsOf({ path, checkouts, workstreams }: Project): string[] {
  const clones = [path, ...checkouts].flatMap((clone) => [clone, ...(readCheckout(clone)?.worktrees ?? [])]);
  const roots = workstreams.flatMap((workstream) => workstream.roots).filter((root) => !isInside(path, root));
  return [...new Set([...clones, ...roots])];
}
