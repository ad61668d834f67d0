import { statSync } from "node:fs";
import { isMissing, messageOf, type Problem, type Project } from "@blocker/schema";
import { blockersFolder } from "./paths.ts";
import type { Place } from "./stored-blocker.ts";

/** A registered project as it is found on disk. */
export interface ProjectLayout {
  project: Project;
  reachable: boolean;
  /** Its own folder and its workstreams' roots, as far as they exist. */
  roots: string[];
  /** The blockers folders under those roots that belong to it, its own first. */
  places: Place[];
  problems: Problem[];
}

/** A root that several projects name belongs to the one registered there, else to the first. */
export function layOut(projects: readonly Project[]): ProjectLayout[] {
  const taken = new Set(projects.map((project) => project.path));
  return projects.map((project) => {
    const missing = whyMissing(project.path);
    if (missing) {
      const message = `project_missing: the folder of ${project.name} ${missing}. If it is gone for good, run \`blocker projects remove\` on it.`;
      return { project, reachable: false, roots: [], places: [], problems: [{ path: project.path, message }] };
    }
    const roots = [project.path];
    const problems: Problem[] = [];
    for (const workstream of project.workstreams) {
      for (const root of workstream.roots.filter((path) => !taken.has(path))) {
        taken.add(root);
        const cause = whyMissing(root);
        const message = `workstream_root_missing: this root of workstream ${workstream.name} in ${project.name} ${cause}.`;
        if (cause) problems.push({ path: root, message });
        else roots.push(root);
      }
    }
    const places = roots.map((root) => ({
      folder: blockersFolder(root),
      project: project.name,
      projectPath: project.path,
    }));
    return { project, reachable: true, roots, places, problems };
  });
}

/** Null for a folder that is there. */
export function whyMissing(path: string): string | null {
  try {
    return statSync(path).isDirectory() ? null : "is not a folder";
  } catch (error) {
    return isMissing(error) ? "does not exist" : `cannot be reached (${messageOf(error)})`;
  }
}
