import { dirname } from "node:path";
import { type Context, findLosses, problemsOf, type View } from "@blocker/catalog";
import { groupBy, type Problem, plural, shellWord } from "@blocker/schema";
import type { HomePaths } from "@blocker/store";
import { errors, type Fault, type Findings } from "./check.ts";

/** What a scan would find, had it been run. */
export interface Rehearsal {
  changes: readonly unknown[];
  problems: readonly Problem[];
}

const FILE_FIXES = {
  unreadable: "Mend it by hand.",
  dangling: "blocker scan && blocker doctor --restore (or blocker unlink, if the other is gone for good)",
  tangled: "Edit the file, or run: blocker unlink <id> <upstream>",
};

export function checkRegistry(paths: HomePaths, view: View): Findings {
  const { projects } = view.snapshot;
  const faults = view.snapshot.problems.flatMap((problem) => {
    const fix = registryFix(paths, view, problem.path);
    return fix ? errors([problem], fix) : [];
  });
  if (projects.length === 0) {
    faults.push({
      level: "warning",
      path: paths.registry,
      message: "No project is registered.",
      fix: "blocker scan <folder>...",
    });
  }
  return { summary: plural(projects.length, "project"), faults };
}

export function checkFiles(paths: HomePaths, view: View): Findings {
  const unreadable = new Set(view.snapshot.problems);
  const dangling = new Set(view.graph.dangling().map(({ id }) => view.graph.get(id)?.path));
  const fixOf = (problem: Problem): string =>
    FILE_FIXES[unreadable.has(problem) ? "unreadable" : dangling.has(problem.path) ? "dangling" : "tangled"];
  const problems = problemsOf(view, null).filter(({ path }) => !registryFix(paths, view, path));
  const faults = problems.flatMap((problem) => errors([problem], fixOf(problem)));
  return { summary: plural(view.blockers.length, "blocker"), faults };
}

export async function checkJournal(context: Context): Promise<Findings> {
  const { files, problems } = await findLosses(context);
  const losses = [...groupBy(files, dirname)].map(([path, lost]) => ({
    path,
    message: `It has lost ${plural(lost.length, "file")} that the journal can bring back, perhaps to git clean.`,
  }));
  return {
    summary: files.length === 0 ? "nothing is lost" : `${plural(files.length, "file")} missing`,
    faults: [
      ...errors(losses, "blocker doctor --restore (or --forget, if you deleted them on purpose)"),
      ...errors(problems, "blocker doctor --forget"),
    ],
  };
}

export function checkSources(paths: HomePaths, view: View, { changes, problems }: Rehearsal): Findings {
  const keyOf = ({ path, message }: Problem): string => `${path}\n${message}`;
  const named = new Set(problemsOf(view, null).map(keyOf));
  const unread = problems.filter((problem) => !named.has(keyOf(problem)));
  const faults: Fault[] = errors(unread, `Mend it, or list it under its project's "exclude" in ${paths.registry}`);
  if (changes.length > 0) {
    const message = `The inbox is behind the sources: a scan would change ${plural(changes.length, "blocker")}.`;
    faults.push({ level: "warning", path: paths.home, message, fix: "blocker scan" });
  }
  return {
    summary: unread.length === 0 ? "notes and trackers can be read" : `${unread.length} cannot be read`,
    faults,
  };
}

/** Null for a path that the registry does not name. */
function registryFix(paths: HomePaths, { snapshot }: View, path: string): string | null {
  if (path === paths.registry) return "Mend that line by hand.";
  for (const { project } of snapshot.projects) {
    if (project.path === path) return `Put the folder back, or run: blocker projects remove ${shellWord(path)}`;
    const workstream = project.workstreams.find(({ roots }) => roots.includes(path));
    const names = workstream && [project.name, workstream.name].map(shellWord).join(" ");
    if (names) return `Put the folder back, or run: blocker projects workstream-remove ${names}`;
  }
  return null;
}
