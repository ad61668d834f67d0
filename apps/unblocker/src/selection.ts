import { resolve } from "node:path";
import { findBlocker, findProject, isPath, registeredAround, type View } from "@blocker/catalog";
import { BlockerError, DEFAULT_WORKSTREAM, type Project, shellWord } from "@blocker/schema";
import { realPath } from "@blocker/store";
import type { UnblockOptions } from "./types.ts";

/** Which blockers a run may take. `project` is a path. */
export interface Selection {
  project?: string;
  workstream?: string;
  id?: string;
}

const OPENING = /^(?:blocker (?:engineer|unblocker)|work blockers|(?:unblock(?: |$))?(?:me|work)?)(?: |$)|^unblock /i;
const FORMS = "Give a workstream, a project or a blocker's ID, or `workstream NAME in PROJECT`.";

/** Joins the scope's words with its flags. A word that fits nothing or several things is refused, never ignored. */
export function selectionOf(view: View, options: UnblockOptions, cwd: string): Selection {
  const projects = view.snapshot.projects.map(({ project }) => project);
  const flagged = options.project === undefined ? undefined : projectNamed(options.project, projects, cwd);
  const places = { view, projects, flagged, cwd };
  const said = selectionIn((options.words ?? []).join(" ").trim().replace(OPENING, ""), places);
  const { project = flagged?.path, workstream = options.workstream } = said;
  if (project !== (flagged?.path ?? project) || workstream !== (options.workstream ?? workstream)) {
    throw new BlockerError("usage", "The words and the options name different scopes.", "Give one or the other.");
  }
  return { ...said, project, workstream };
}

interface Places {
  view: View;
  projects: Project[];
  /** The one that `--project` names. */
  flagged: Project | undefined;
  cwd: string;
}

function selectionIn(phrase: string, places: Places): Selection {
  if (phrase === "") return {};
  const { view, projects, cwd } = places;
  const [, keyword, rest = ""] = /^(?:(workstream|in) )?(.*)$/is.exec(phrase) ?? [];
  const isWorkstream = keyword?.toLowerCase() === "workstream";
  const [, name = rest, where] = /^([^/]+?) in (.+)$/is.exec(rest) ?? [];
  if (where) return workstreamNamed(name, { ...places, flagged: projectNamed(where, projects, cwd) });
  if (isWorkstream || ownersOf(name, places).length > 0) return workstreamNamed(name, places);
  if (isPath(name) || hasName(projects, name)) return { project: projectNamed(name, projects, cwd).path };
  try {
    return { id: findBlocker(view.snapshot, name, "exact").id };
  } catch (error) {
    if (!(error instanceof BlockerError) || error.code !== "not_found") throw error;
    throw unknown(`"${name}" is no workstream, project or blocker`, projects);
  }
}

/** A path in a git worktree names the project of its repository. */
function projectNamed(nameOrPath: string, projects: readonly Project[], cwd: string): Project {
  const isFolder = isPath(nameOrPath) && !hasName(projects, nameOrPath);
  const around = isFolder ? registeredAround(projects, realPath(resolve(cwd, nameOrPath))) : undefined;
  return around ?? findProject(projects, nameOrPath, cwd);
}

function hasName(projects: readonly Project[], name: string): boolean {
  return projects.some((one) => one.name.toLowerCase() === name.toLowerCase());
}

/** The current project's workstream wins over others of the same name. */
function workstreamNamed(workstream: string, places: Places): Selection {
  const { projects, flagged, cwd } = places;
  const owners = ownersOf(workstream, places);
  const current = flagged ?? registeredAround(projects, realPath(cwd));
  if (current && owners.includes(current)) return { project: current.path, workstream };
  const [first, second] = flagged ? [] : owners;
  if (!first) throw unknown(`No workstream is named "${workstream}"`, flagged ? [flagged] : projects);
  if (!second) return { project: first.path, workstream };
  const choices = owners.map(
    ({ path }) => `\`blocker unblock workstream ${shellWord(workstream)} in ${shellWord(path)}\``,
  );
  throw new BlockerError(
    "ambiguous",
    `${owners.length} projects have a workstream named "${workstream}".`,
    `Name one: ${choices.join(" or ")}.`,
  );
}

function ownersOf(name: string, { view, projects }: Places): Project[] {
  const using = new Set(view.blockers.filter((one) => one.workstream === name).map((one) => one.project_path));
  return projects.filter(
    ({ path, workstreams }) =>
      name === DEFAULT_WORKSTREAM || using.has(path) || workstreams.some((workstream) => workstream.name === name),
  );
}

function unknown(what: string, searched: readonly Project[]): BlockerError {
  const names = searched.map(({ name }) => name).join(", ") || "any registered project";
  return new BlockerError("usage", `${what} in ${names}.`, FORMS);
}
