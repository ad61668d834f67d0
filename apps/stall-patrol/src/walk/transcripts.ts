import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { type Context, projectAround, type View } from "@blocker/catalog";
import { intactCheckout, readTranscripts } from "@blocker/sources";
import { FileMemo, readWaits, realPath } from "@blocker/store";
import { attempt, type Reading } from "./reading.ts";

/** The sessions that worked in a registered project; with none registered, all in the given folders. */
export async function readProjectTranscripts(
  context: Context,
  view: View,
  given: string[] | undefined,
  signal?: AbortSignal,
): Promise<Reading | null> {
  const registered = view.snapshot.projects.map(({ project }) => project);
  const folders = given ?? (registered.length > 0 ? usualFolders(context).filter(existsSync) : []);
  const { paths } = context.store;
  const hooked = readWaits(paths);
  if (folders.length + hooked.waits.length + hooked.problems.length === 0) return null;
  const [path = paths.agentWaits] = folders;
  const id = given ? `transcripts:${given.join(",")}` : "transcripts";
  return attempt({ id, kind: "transcripts", path, given: given !== undefined }, async () => {
    const projects = view.snapshot.projects.map(({ project, reachable }) => ({
      ...project,
      checkouts: [...project.checkouts, ...((reachable && intactCheckout(project.path)?.worktrees) || [])],
    }));
    const names = new Map<string, string | null>();
    const projectOf = (cwd: string): string | null => {
      if (projects.length === 0) return given ? "" : null;
      if (!names.has(cwd)) names.set(cwd, (isAbsolute(cwd) && projectAround(projects, realPath(cwd))?.name) || null);
      return names.get(cwd) ?? null;
    };
    const memo = new FileMemo(context.store.cache, "transcripts", JSON.stringify([folders, projects]));
    const reading = await readTranscripts(folders, {
      now: view.now.getTime(),
      projectOf,
      memo,
      waits: hooked.waits,
      signal,
    });
    memo.save();
    return { ...reading, problems: [...reading.problems, ...hooked.problems] };
  });
}

function usualFolders({ env }: Context): string[] {
  const home = env.HOME || env.USERPROFILE || homedir();
  return [
    join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects"),
    join(env.CODEX_HOME || join(home, ".codex"), "sessions"),
  ];
}
