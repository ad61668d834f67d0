import { basename } from "node:path";
import { BlockerError, firstFew, idOfFileName, slugOf } from "@blocker/schema";
import type { Snapshot, StoredBlocker } from "@blocker/store";
import type { Context } from "./context.ts";
import { View } from "./view.ts";

/** `exact` is a whole ID or slug, as a change needs. `part` also takes any part that only one ID has. */
export type Precision = "exact" | "part";

export interface Found {
  view: View;
  blocker: StoredBlocker;
}

const MOST_CANDIDATES_SHOWN = 5;

export function findBlocker(snapshot: Snapshot, name: string, precision: Precision): StoredBlocker {
  const wanted = name.trim().toLowerCase();
  if (!wanted) throw new BlockerError("usage", "The blocker's ID is empty.", "Run `blocker list` to see the IDs.");
  const asTyped = snapshot.blockers.filter((one) => one.id.endsWith(name) && (one.id === name || one.slug === name));
  const partial =
    asTyped.length > 0 ? asTyped : snapshot.blockers.filter(({ id }) => id.toLowerCase().includes(wanted));
  const whole = partial.filter(({ id }) => id.toLowerCase() === wanted);
  const exact = whole.length > 0 ? whole : partial.filter(({ id }) => slugOf(id).toLowerCase() === wanted);
  if (exact.length === 0) refuseBrokenFile(snapshot, wanted);
  const [first, ...others] = exact.length > 0 || precision === "exact" ? exact : partial;
  if (!first) throw notFound(snapshot, name, partial);
  if (others.length === 0) return first;
  if (others.every(({ id }) => id === first.id)) {
    const paths = [first, ...others].map(({ path }) => path).join(" and ");
    throw new BlockerError(
      "duplicate_id",
      `${first.id} is the ID of ${paths}.`,
      "Give one of them another ID, or delete it.",
    );
  }
  throw new BlockerError(
    "ambiguous",
    `"${name}" fits ${others.length + 1} blockers.`,
    `Name one: ${someIds([first, ...others])}`,
  );
}

/** Finds one blocker, checking its file and its neighbours' rather than the whole catalog. */
export async function readAround({ store, now }: Context, name: string, precision: Precision): Promise<Found> {
  let view = new View(await store.read({ around: [] }), now());
  if (!view.snapshot.thorough) {
    const around = neighbourhood(view, name, precision);
    view = new View(await store.read({ around }), view.now);
    // An edit that has just come to light may have given it other neighbours.
    const checked = new Set(around);
    if (!view.snapshot.thorough && !neighbourhood(view, name, precision)?.every((one) => checked.has(one))) {
      view = new View(await store.read(), view.now);
    }
  }
  return { view, blocker: findIn(view, name, precision) };
}

/** A whole ID that no two files share needs no search. */
function findIn({ graph, hasUniqueIds, snapshot }: View, name: string, precision: Precision): StoredBlocker {
  return (hasUniqueIds && graph.get(name)) || findBlocker(snapshot, name, precision);
}

/** Undefined when the name fits no single blocker, or an ID has two files. Only a look at every file can confirm that. */
function neighbourhood(view: View, name: string, precision: Precision): StoredBlocker[] | undefined {
  const { graph } = view;
  if (!view.hasUniqueIds) return undefined;
  try {
    const blocker = findIn(view, name, precision);
    const prior = graph.get(blocker.possible_recurrence_of ?? blocker.id);
    return [blocker, ...graph.neighbours(blocker), ...(prior ? [prior] : [])];
  } catch {
    return undefined;
  }
}

function refuseBrokenFile({ problems }: Snapshot, wanted: string): void {
  for (const { path, message } of problems) {
    const id = idOfFileName(basename(path));
    if (path.endsWith(".md") && [id, slugOf(id)].some((name) => name.toLowerCase() === wanted)) {
      throw new BlockerError("invalid_file", `${path} cannot be read. ${message}`, "Mend the file by hand.");
    }
  }
}

function notFound({ partial }: Snapshot, name: string, near: readonly StoredBlocker[]): BlockerError {
  const elsewhere = partial ? " It may be in something that could not be read; `blocker list` names those." : "";
  const hint =
    near.length > 0
      ? `A change needs the whole ID or slug, such as ${someIds(near)}`
      : `Run \`blocker list --all\` or \`blocker search <words>\` to find it.${elsewhere}`;
  return new BlockerError("not_found", `No blocker is named "${name}".`, hint);
}

function someIds(blockers: readonly StoredBlocker[]): string {
  const ids = blockers.map(({ id }) => id);
  return `${firstFew(ids, MOST_CANDIDATES_SHOWN)}.`;
}
