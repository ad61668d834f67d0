import { type Problem, problemAt } from "@blocker/schema";
import { compactJournal, findLostFiles, type LostNote, restoreHandoffNote } from "@blocker/store";
import type { Context } from "../context.ts";
import { planRestore } from "./plan.ts";
import { reconnect } from "./reconnect.ts";

export interface Losses {
  /** The missing files that the journal can bring back. */
  files: string[];
  problems: Problem[];
}

export interface Restored extends Losses {
  /** The copies that a scan had made meanwhile, and where each now lies. */
  replaced: { path: string; moved_to: string }[];
  /** The lost blockers that were left out, since someone has worked on their successor. */
  skipped: { path: string; successor: string }[];
}

export async function findLosses({ store }: Context): Promise<Losses> {
  const snapshot = await store.read();
  const found = findLostFiles(store.paths, snapshot);
  const blockers = planRestore(found.blockers, snapshot.blockers).restore.map(({ lost }) => lost);
  return { files: [...blockers, ...found.notes].map(({ path }) => path).sort(), problems: found.problems };
}

/** Brings back the latest text of each missing blocker file and handoff note that the journal has. */
export function restoreLosses(context: Context): Promise<Restored> {
  const { store } = context;
  return store.write(async (writer) => {
    const snapshot = await store.read();
    const found = findLostFiles(store.paths, snapshot);
    const { restore, outdated } = planRestore(found.blockers, snapshot.blockers);
    const skipped = outdated.map(({ lost, successor }) => ({ path: lost.path, successor }));
    const result: Restored = { files: [], replaced: [], skipped, problems: found.problems };
    const heirs = new Map(outdated.map(({ lost, successor }) => [lost.blocker.id, successor]));
    const bringBack = async ({ path }: LostNote, write: () => Promise<void>): Promise<void> => {
      try {
        await write();
        result.files.push(path);
      } catch (error) {
        result.problems.push(problemAt(path, error));
      }
    };

    for (const { lost, replaces } of restore) {
      await bringBack(lost, async () => {
        // In this order, a crash leaves a loss that the next run mends, and never a double.
        if (replaces) {
          result.replaced.push({
            path: replaces.path,
            moved_to: await writer.setAside(replaces.path, store.paths.replaced),
          });
          heirs.set(replaces.id, lost.blocker.id);
        }
        await writer.restore(lost.path, lost.text);
      });
    }
    for (const note of found.notes) await bringBack(note, () => restoreHandoffNote(note.project, note.path, note.text));
    const retired = result.replaced.map(({ path }) => path).filter((path) => found.surviving.has(path));
    if (retired.length > 0) await compactJournal(store.paths, retired);
    result.problems.push(...(await reconnect(context, writer, heirs, new Set([...found.surviving, ...result.files]))));
    result.files.sort();
    return result;
  });
}

/** Drops the missing files from the journal, for those that were deleted on purpose. */
export function forgetLosses({ store }: Context): Promise<string[]> {
  return store.write(async () => {
    const { blockers, notes } = findLostFiles(store.paths, await store.read());
    const files = [...blockers, ...notes].map(({ path }) => path).sort();
    if (files.length > 0) await compactJournal(store.paths, files);
    return files;
  });
}
