import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { compareText, unlessMissing } from "@blocker/schema";
import { realPathOrNull } from "../files.ts";
import { namesOf } from "./identity.ts";
import { contentOf, pathIn, type Repository, repositoryOf } from "./repository.ts";

/** A folder's place in git. All paths are real. */
export interface Checkout {
  /** A detached HEAD gives its commit. Null when it is not kept in a plain file, as with reftable. */
  branch: string | null;
  /** The same subfolder in the main worktree; the folder itself when there is no other. */
  main: string;
  /** The same subfolder in each other linked worktree that has it. */
  worktrees: string[];
  /** Two checkouts are of the same project when these lists share an entry. */
  identity: string[];
}

/**
 * Reads the files under `.git`, and never runs git, which would obey the repository's own settings.
 * `path` may be any folder of a checkout. Outside git the result is null.
 */
export function readCheckout(path: string): Checkout | null {
  const folder = realPathOrNull(path);
  if (folder === null) return null;
  for (let top = folder; ; top = dirname(top)) {
    const repository = repositoryOf(top);
    if (repository) return checkoutOf(repository, top, folder);
    if (top === dirname(top)) return null;
  }
}

/** For callers that look at many projects, where one damaged `.git` must not stop the rest. A scan names the damage. */
export function intactCheckout(path: string): Checkout | null {
  try {
    return readCheckout(path);
  } catch {
    return null;
  }
}

/** Whether two folders lie in checkouts of one repository. */
export function shareRepository(a: string, b: string): boolean {
  const repositories = (path: string): string[] =>
    (readCheckout(path)?.identity ?? []).map((mark) => mark.slice(0, mark.lastIndexOf("//")));
  return repositories(a).some((name) => repositories(b).includes(name));
}

function checkoutOf(repository: Repository, top: string, folder: string): Checkout {
  const subfolder = relative(top, folder);
  const counterpart = (other: string | null): string[] => {
    const path = other && join(other, subfolder);
    // A branch can make the subfolder a link to anywhere.
    return path && realPathOrNull(path) === path ? [path] : [];
  };
  const linked = linkedWorktrees(repository.commonDir);
  const isLinked = linked.includes(top);
  const main = mainWorktree(repository);
  // A `.git` file or link can name any repository, so only one that names no other checkout is believed.
  const isMain = repository.gitDir === repository.commonDir && (main ?? top) === top;
  return {
    branch: branchOf(repository),
    main: counterpart(isLinked ? main : null)[0] ?? folder,
    worktrees: isMain || isLinked ? linked.filter((other) => other !== top).flatMap(counterpart) : [],
    identity: namesOf(repository, top).map((name) => `${name}//${subfolder.replaceAll(sep, "/")}`),
  };
}

function branchOf({ gitDir }: Repository): string | null {
  const head = contentOf(join(gitDir, "HEAD")) ?? "";
  const [, branch, commit] = /^(?:ref: *refs\/(?:heads\/)?(\S+)|([\da-f]{40,64}))$/.exec(head) ?? [];
  return branch === ".invalid" ? null : (branch ?? commit ?? null);
}

/** `core.worktree` can name any folder, so it counts only when that folder points back. */
function mainWorktree({ commonDir, isBare, worktree }: Repository): string | null {
  if (isBare) return null;
  if (worktree && repositoryOf(worktree)?.gitDir === commonDir) return worktree;
  return basename(commonDir) === ".git" ? dirname(commonDir) : null;
}

/** The tops of the worktrees that the repository lists and that point back to it. */
function linkedWorktrees(commonDir: string): string[] {
  const folder = join(commonDir, "worktrees");
  return (unlessMissing(() => readdirSync(folder)) ?? []).sort(compareText).flatMap((name) => {
    const gitDir = join(folder, name);
    try {
      const dotGit = pathIn(join(gitDir, "gitdir"));
      return dotGit && pathIn(dotGit, "gitdir:") === gitDir ? [dirname(dotGit)] : [];
    } catch {
      // Something else stands where the worktree was, so it does not point back.
      return [];
    }
  });
}
