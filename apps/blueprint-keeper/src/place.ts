import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BLUEPRINT_FILES } from "@blocker/blueprint";
import { type Catalog, openCatalog, projectFor } from "@blocker/catalog";
import { BlockerError, type Project } from "@blocker/schema";
import { realPath, whyMissing } from "@blocker/store";
import type { KeeperOptions } from "./types.ts";

export interface Place {
  catalog: Catalog;
  /** It need not be registered. */
  project: Project;
  /** The real folder that holds the blueprint. */
  root: string;
}

/** A worktree, or a package of a larger repository, that has a vision of its own is judged by that one. */
export async function locate(options: KeeperOptions): Promise<Place> {
  const catalog = openCatalog({ ...options, readOnly: options.readOnly || options.dryRun });
  const isName = (await catalog.projects()).projects.some(
    ({ name }) => name.toLowerCase() === options.project?.toLowerCase(),
  );
  const start = realPath(resolve(catalog.context.cwd, options.project ?? "."));
  const own = isName || whyMissing(start) ? null : visionAround(start);
  const project = await projectFor(catalog.context, own ?? options.project, false);
  const root = own ?? realPath(project.path);
  const cause = whyMissing(root);
  if (cause) throw new BlockerError("not_found", `The folder of ${project.name}, ${root}, ${cause}.`);
  return { catalog, project, root };
}

function visionAround(start: string): string | null {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, BLUEPRINT_FILES.vision))) return folder;
    if (existsSync(join(folder, ".git")) || existsSync(join(folder, ".dev"))) break;
  }
  return null;
}
