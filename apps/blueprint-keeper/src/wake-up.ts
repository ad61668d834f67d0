import { join, relative } from "node:path";
import { type CycleInput, editedDocuments, STATUS_FILES } from "@blocker/blueprint";
import { type Problem, problemAt, type RankedBlocker } from "@blocker/schema";
import { readWorkItems } from "@blocker/sources";
import { type ReadDocuments, readDocuments } from "./documents.ts";
import { naming, readInside } from "./files.ts";
import { isKeepers, openBlockers } from "./inbox.ts";
import { withPivot } from "./pivot.ts";
import type { Place } from "./place.ts";
import { subjectsOf } from "./subjects.ts";
import type { KeeperOptions } from "./types.ts";

export interface Awake {
  input: CycleInput;
  /** The blueprint as it lay on disk. */
  read: ReadDocuments;
  blockers: RankedBlocker[];
  problems: Problem[];
}

/** Reads the blueprint, the status files, the work and the request, in that order. */
export async function wakeUp(place: Place, options: KeeperOptions): Promise<Awake> {
  const { catalog, project, root } = place;
  const now = catalog.context.now();
  const read = readDocuments(root);
  const problems: Problem[] = [];
  const own = (file: string): string | null => naming(join(root, file), () => readInside(root, file));
  const downstream = (file: string): string | null => {
    try {
      return readInside(root, file);
    } catch (error) {
      problems.push(problemAt(join(root, file), error));
      return null;
    }
  };
  const files = {
    status: own(STATUS_FILES.status),
    cascade: own(STATUS_FILES.cascade),
    manager: downstream(STATUS_FILES.manager),
    router: downstream(STATUS_FILES.router),
  };
  const { items, problems: unread } = await readWorkItems(root);
  problems.push(...unread);
  const blockers = await openBlockers(place);
  const pivot = options.pivot && withPivot(read, options.pivot, editedDocuments(read.documents, files.status), now);
  const input: CycleInput = {
    project: project.name,
    now,
    session: options.session,
    documents: pivot?.documents ?? read.documents,
    faults: read.faults,
    files,
    unreadable: problems.map(({ path, message }) => ({ file: relative(root, path), cause: message })),
    open: items.filter(({ state }) => state !== "finished"),
    blockers: blockers.filter((blocker) => !isKeepers(blocker)),
    question: options.question,
    check: options.check && subjectsOf(options.check, items, catalog.context.cwd, root),
    announced: pivot?.id,
  };
  return { input, read, blockers, problems };
}
