import { basename, dirname, resolve } from "node:path";
import { BlockerError, oneLine, type Problem, type Project, workstreamRoots } from "@blocker/schema";
import { intactCheckout } from "@blocker/sources";
import { blockersFolder, realPath, whyMissing } from "@blocker/store";

export interface AddOptions {
  /** Only with one path. Defaults to the folder's name. */
  name?: string;
  /** Let git see the project's blocker files. */
  share?: boolean;
}

/** Sorts paths into the real folders and the rest. A shell's `*` also matches files, so only no folder at all is an error. */
export function foldersAmong(paths: readonly string[], cwd: string): { folders: string[]; skipped: Problem[] } {
  const folders: string[] = [];
  const skipped: Problem[] = [];
  for (const given of paths) {
    if (given.trim() === "") throw new BlockerError("usage", "A path is empty.", "Give a project's folder.");
    const path = realPath(resolve(cwd, given));
    const cause = whyMissing(path);
    if (cause) skipped.push({ path, message: `It ${cause}, so it was not registered.` });
    else folders.push(path);
  }
  const [first] = skipped;
  if (first && folders.length === 0)
    throw new BlockerError("not_found", `${first.path}: ${first.message}`, "Give a project's folder.");
  return { folders, skipped };
}

/** `projects` with each folder among them. A worktree or further clone joins the project of its repository. */
export function withFolders(
  projects: readonly Project[],
  folders: readonly string[],
  options: AddOptions = {},
): Project[] {
  const name = options.name === undefined ? undefined : oneLine(options.name);
  if (name !== undefined && (name === "" || folders.length !== 1)) {
    throw new BlockerError("usage", "A name must not be empty, and goes with exactly one folder.");
  }
  const result = structuredClone([...projects]);
  const byIdentity = new Map<string, Project>();
  const remember = (project: Project, folder: string): void => {
    for (const mark of intactCheckout(folder)?.identity ?? []) if (!byIdentity.has(mark)) byIdentity.set(mark, project);
  };
  for (const project of result) for (const folder of [project.path, ...project.checkouts]) remember(project, folder);

  for (const folder of folders) {
    const checkout = intactCheckout(folder);
    const path = checkout?.main ?? folder;
    const listed = result.find((one) => one.path === folder || one.path === path || one.checkouts.includes(path));
    if (!listed && !name && !options.share && isWorkstreamRoot(result, path)) continue;
    const sameRepository = checkout?.identity.map((mark) => byIdentity.get(mark)).find(Boolean);
    let project = listed ?? (sameRepository && !hasMovedTo(sameRepository, path) ? sameRepository : undefined);
    if (!project) {
      project = {
        name: freeName(result, path),
        path,
        workstreams: [],
        checkouts: [],
        include: [],
        exclude: [],
        share: false,
      };
      result.push(project);
    } else if (!listed) project.checkouts.push(path);
    remember(project, path);
    if (name) rename(result, project, name);
    if (options.share) project.share = true;
  }
  return result;
}

/** `scan ~/code/*` also names the folders that are part of another project. */
function isWorkstreamRoot(projects: readonly Project[], path: string): boolean {
  return projects.some((project) => workstreamRoots(project).includes(path));
}

/** As a further checkout of a project that is gone, the folder's own blockers would never be read. */
function hasMovedTo(project: Project, path: string): boolean {
  return whyMissing(project.path) !== null && whyMissing(blockersFolder(path)) === null;
}

function rename(projects: readonly Project[], project: Project, name: string): void {
  const other = projects.find((one) => one !== project && one.name === name);
  if (other)
    throw new BlockerError("usage", `The project at ${other.path} is named "${name}" already.`, "Choose another name.");
  project.name = name;
}

function freeName(projects: readonly Project[], path: string): string {
  const own = oneLine(basename(path));
  const names = [own, `${oneLine(basename(dirname(path)))}-${own}`];
  return names.find((name) => name && projects.every((project) => project.name !== name)) ?? path;
}
