import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type Problem, problemAt, timeInId, unlessMissing } from "@blocker/schema";
import { blockersFolder, type Snapshot } from "@blocker/store";

/** Names the blocker files that lie only in a worktree or further clone, where no command looks for them. */
export function strayFiles(snapshot: Snapshot, checkout: string, projectPath: string): Problem[] {
  const folder = blockersFolder(checkout);
  try {
    const names = (unlessMissing(() => readdirSync(folder)) ?? []).filter(
      (name) => name.endsWith(".md") && timeInId(name),
    );
    if (names.length === 0) return [];
    const known = new Set(snapshot.blockers.map(({ path }) => basename(path)));
    const message = `It lies in a further checkout, so it is not in the catalog. Move it to ${blockersFolder(projectPath)}.`;
    return names.filter((name) => !known.has(name)).map((name) => ({ path: join(folder, name), message }));
  } catch (error) {
    return [problemAt(folder, error)];
  }
}
