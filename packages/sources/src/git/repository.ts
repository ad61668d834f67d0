import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unlessMissing } from "@blocker/schema";
import ini from "ini";
import { readText, realPathOrNull } from "../files.ts";

/** A git directory, as the files in it describe it. All paths are real. */
export interface Repository {
  /** Holds this checkout's HEAD. */
  gitDir: string;
  /** Holds what all worktrees share. It is `gitDir` in the main one. */
  commonDir: string;
  isBare: boolean;
  /** `core.worktree`, which a submodule has. */
  worktree: string | null;
  origin: string | null;
}

/** The repository whose checkout has its top at `folder`. */
export function repositoryOf(folder: string): Repository | null {
  const dotGit = join(folder, ".git");
  const stats = unlessMissing(() => statSync(dotGit, { throwIfNoEntry: false }));
  if (!stats) return null;
  const gitDir = stats.isDirectory() ? realPathOrNull(dotGit) : pathIn(dotGit, "gitdir:");
  return gitDir ? repositoryAt(gitDir) : null;
}

export function repositoryAt(gitDir: string): Repository | null {
  if (!existsSync(join(gitDir, "HEAD"))) return null;
  const commonDir = pathIn(join(gitDir, "commondir")) ?? gitDir;
  const config = ini.parse(contentOf(join(commonDir, "config")) ?? "", { bracketedArray: false });
  const setting = (section: string, key: string): string | null => {
    // Of several URLs, git fetches from the first.
    const [value] = [config[section]?.[key]].flat();
    return value === undefined ? null : String(value);
  };
  const worktree = setting("core", "worktree");
  return {
    gitDir,
    commonDir,
    isBare: setting("core", "bare") === "true",
    worktree: worktree && realPathOrNull(resolve(commonDir, worktree)),
    origin: setting('remote "origin"', "url"),
  };
}

/** The trimmed content of one of git's small files; null when it is missing. */
export function contentOf(file: string): string | null {
  return unlessMissing(() => readText(file).trim());
}

/** The real path that one of git's pointer files names, relative to its own folder. */
export function pathIn(file: string, label = ""): string | null {
  const line = contentOf(file);
  return line?.startsWith(label) ? realPathOrNull(resolve(dirname(file), line.slice(label.length).trim())) : null;
}
