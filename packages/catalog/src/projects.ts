import { resolve } from "node:path";
import { BlockerError, oneLine, type Problem, type Project } from "@blocker/schema";
import { realPath } from "@blocker/store";
import type { Context } from "./context.ts";
import { refreshViews } from "./derived-views.ts";
import { findProject } from "./find-project.ts";
import { type AddOptions, foldersAmong, withFolders } from "./registration.ts";

export interface ProjectList {
  projects: Project[];
  problems: Problem[];
}

export async function addProjects(
  context: Context,
  paths: readonly string[],
  options: AddOptions,
): Promise<ProjectList> {
  const { folders, skipped } = foldersAmong(paths, context.cwd);
  const { projects, problems } = await editProjects(context, (before) => withFolders(before, folders, options));
  return { projects, problems: [...skipped, ...problems] };
}

/** Forgets projects, or further checkouts of them. Their files stay. */
export function removeProjects(context: Context, names: readonly string[]): Promise<ProjectList> {
  return editProjects(context, (projects) => {
    const gone = new Set<Project>();
    for (const name of names) {
      const path = realPath(resolve(context.cwd, name));
      const project = findProject(projects, name, context.cwd);
      if (project.path === path || project.name.toLowerCase() === name.toLowerCase()) gone.add(project);
      else if (project.checkouts.includes(path))
        project.checkouts = project.checkouts.filter((other) => other !== path);
      else
        throw new BlockerError(
          "usage",
          `${path} is only a part of ${project.name}.`,
          "To remove the project, give its name.",
        );
    }
    return projects.filter((project) => !gone.has(project));
  });
}

/** Declares a workstream, or gives one more roots. */
export async function addWorkstream(
  context: Context,
  projectName: string,
  name: string,
  paths: readonly string[],
): Promise<ProjectList> {
  if (name === "" || oneLine(name) !== name || paths.length === 0) {
    throw new BlockerError("usage", "A workstream needs a name on one line and at least one root.");
  }
  const roots = paths.flatMap((path) => foldersAmong([path], context.cwd).folders);
  const { projects, problems } = await editProjects(context, (projects) => {
    const { workstreams } = findProject(projects, projectName, context.cwd);
    const known = workstreams.find((workstream) => workstream.name === name);
    if (known) known.roots = [...new Set([...known.roots, ...roots])];
    else workstreams.push({ name, roots: [...new Set(roots)] });
    return projects;
  });
  const owner = findProject(projects, projectName, context.cwd);
  const taken = projects
    .filter((project) => project !== owner && roots.includes(project.path))
    .map(({ path }) => ({
      path,
      message: `It is a project of its own, so its blockers stay there. To give them to ${owner.name}, run \`blocker projects remove\` on it.`,
    }));
  return { projects, problems: [...taken, ...problems] };
}

export function removeWorkstream(context: Context, projectName: string, name: string): Promise<ProjectList> {
  return editProjects(context, (projects) => {
    const project = findProject(projects, projectName, context.cwd);
    const names = project.workstreams.map((workstream) => workstream.name);
    if (!names.includes(name)) {
      const hint = names.length > 0 ? `It has ${names.join(", ")}.` : "It has none.";
      throw new BlockerError("usage", `${project.name} has no workstream named "${name}".`, hint);
    }
    project.workstreams = project.workstreams.filter((workstream) => workstream.name !== name);
    return projects;
  });
}

async function editProjects(context: Context, change: (projects: Project[]) => Project[]): Promise<ProjectList> {
  const { store } = context;
  await store.editRegistry(change);
  await refreshViews(context);
  return store.registry();
}
