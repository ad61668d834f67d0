import { resolve } from "node:path";
import { BlockerError, isInside, type Project, workstreamRoots } from "@blocker/schema";
import { realPath } from "@blocker/store";

/** The project with this name, or the one that this path lies in. */
export function findProject(projects: readonly Project[], nameOrPath: string, cwd: string): Project {
  if (nameOrPath === "") throw new BlockerError("usage", "The project is empty.", "Give its name or its folder.");
  const exact = projects.filter(({ name }) => name === nameOrPath);
  const named =
    exact.length > 0 ? exact : projects.filter(({ name }) => name.toLowerCase() === nameOrPath.toLowerCase());
  if (named.length > 1) {
    const paths = named.map(({ path }) => path).join(", ");
    throw new BlockerError(
      "ambiguous",
      `${named.length} projects are named "${nameOrPath}".`,
      `Give its path: ${paths}.`,
    );
  }
  // A mistyped name would otherwise read as a folder inside the current project.
  const path = realPath(resolve(cwd, nameOrPath));
  const found =
    named[0] ?? (isPath(nameOrPath) ? projectAround(projects, path) : projects.find((one) => one.path === path));
  if (found) return found;
  const hint =
    projects.length > 0
      ? `The projects are ${projects.map(({ name }) => name).join(", ")}.`
      : "None is registered yet. Run `blocker scan <folder>...`.";
  throw new BlockerError("usage", `No project is named "${nameOrPath}".`, hint);
}

export function isPath(nameOrPath: string): boolean {
  return /^\.|[/\\]/.test(nameOrPath);
}

/** The project with the innermost folder, checkout or workstream root around a real path. */
export function projectAround(projects: readonly Project[], path: string): Project | undefined {
  const own = projects.map((project) => ({ project, root: project.path }));
  const further = projects.flatMap((project) =>
    [...project.checkouts, ...workstreamRoots(project)].map((root) => ({ project, root })),
  );
  return [...own, ...further]
    .filter(({ root }) => isInside(root, path))
    .sort((a, b) => b.root.length - a.root.length)[0]?.project;
}
