import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { BlockerError, isInside, type Project, workstreamRoots } from "@blocker/schema";
import { intactCheckout } from "@blocker/sources";
import { realPath, whyMissing } from "@blocker/store";
import type { Context } from "./context.ts";
import { findProject, projectAround } from "./find-project.ts";
import { withFolders } from "./registration.ts";

/** The project with this name or around this path, by default the current folder's. It is registered if need be, unless `register` is false. */
export async function projectFor(
  { store, cwd, remote }: Context,
  nameOrPath?: string,
  register = true,
): Promise<Project> {
  const { projects } = await store.registry();
  if (remote) {
    if (nameOrPath) return findProject(projects, nameOrPath, cwd);
    const names = projects.map(({ name }) => name).join(", ") || "none";
    throw new BlockerError("usage", "The project is missing.", `Name one that the server has registered: ${names}.`);
  }
  const path = realPath(resolve(cwd, nameOrPath ?? "."));
  const isName = projects.some(({ name }) => name.toLowerCase() === nameOrPath?.toLowerCase());
  if (nameOrPath !== undefined && (isName || nameOrPath === "" || whyMissing(path)))
    return findProject(projects, nameOrPath, cwd);

  const known = registeredAround(projects, path);
  if (known) return known;
  const folder = repositoryAround(path) ?? path;
  if (nameOrPath === undefined && isInside(folder, realPath(homedir()))) {
    throw new BlockerError(
      "usage",
      `${folder} is not a project.`,
      "Run this in a project's folder, or give --project.",
    );
  }
  const withIt = (before: readonly Project[]): Project[] => withFolders(before, [folder]);
  const registered = registeredAround(register ? await store.editRegistry(withIt) : withIt(projects), path);
  if (registered) return registered;
  throw new BlockerError(
    "failed",
    `${folder} could not be registered.`,
    "Run `blocker projects add` on it to see why.",
  );
}

/** The folder of the registered project around a path, or what was given when that is a name or in no project. */
export async function homePathOf({ store, cwd }: Context, given: string): Promise<string> {
  const { projects } = await store.registry();
  if (projects.some(({ name }) => name.toLowerCase() === given.toLowerCase())) return given;
  return registeredAround(projects, realPath(resolve(cwd, given)))?.path ?? given;
}

/** The registered project around a real path. A worktree counts as its main checkout; another repository inside does not. */
export function registeredAround(projects: readonly Project[], path: string): Project | undefined {
  const inMain = intactCheckout(path)?.main ?? path;
  const repository = repositoryAround(inMain);
  const within = (root: string): boolean => repository === null || isInside(repository, root);
  const nearby = projects.filter((one) => [one.path, ...one.checkouts, ...workstreamRoots(one)].some(within));
  return projectAround(nearby, path) ?? projectAround(nearby, inMain);
}

/** A repository of dotfiles in the user's home is nobody's project. */
function repositoryAround(path: string): string | null {
  const home = realPath(homedir());
  for (let folder = path; !isInside(folder, home) && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return null;
}
