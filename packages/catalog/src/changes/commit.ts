import { BlockerError, type Handoff, messageOf, type RankedBlocker } from "@blocker/schema";
import { type Change, recordInJournal, type StoredBlocker, type Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { writeViews } from "../derived-views.ts";
import { noteDepartures } from "../notices/departures.ts";
import type { Mention } from "../queries/show.ts";
import { View } from "../view.ts";

/** The reply to a change. */
export interface Changed {
  blocker: RankedBlocker;
  handoffs: Handoff[];
  /** The open blockers that waited on this one alone. */
  freed: Mention[];
  /** The change is stored, but something that follows from it is not, such as a view. */
  warnings: string[];
}

export interface Committed {
  view: View;
  /** The blocker of the last required change, as it is now. */
  subject: StoredBlocker;
  warnings: string[];
}

/**
 * Stores the `required` changes one by one, stopping at a failure, then those that only `follow` from them.
 * After that nothing fails the command: the journal and the views are brought up to date, or a warning says why not.
 */
export async function commit(
  context: Context,
  writer: Writer,
  now: Date,
  required: readonly Change[],
  follow: readonly Change[] = [],
): Promise<Committed> {
  const { store } = context;
  for (const change of required) {
    const [failure] = await writer.apply([change], now);
    if (failure) throw failure.error;
  }
  const warnings = (await writer.apply(follow, now)).map(({ error }) => error.message);
  const paths = [...required, ...follow].map((change) => ("create" in change ? change.create : change.blocker).path);
  const journaled = attempt(warnings, "The journal", () => recordInJournal(store.paths, paths, now));

  const view = new View(await store.read({ written: paths }), now);
  const touched = view.snapshot.projects.filter(({ places }) =>
    places.some(({ folder }) => paths.some((path) => path.startsWith(folder))),
  );
  if (!context.skipsViews) await attempt(warnings, "The views", () => writeViews(store, writer, view, touched));
  await journaled;
  await attempt(warnings, "The record of notices", () => noteDepartures(store.paths, required, view));

  const path = paths[required.length - 1];
  const subject = touched.flatMap(({ blockers }) => blockers).find((blocker) => blocker.path === path);
  if (!subject) throw new BlockerError("failed", `${path} was written, but something has since removed or broken it.`);
  return { view, subject, warnings };
}

export async function attempt(warnings: string[], what: string, write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    warnings.push(`${what} could not be written: ${messageOf(error)}`);
  }
}

export function replyOf({ view, subject, warnings }: Committed): Changed {
  return { blocker: view.detail(subject), handoffs: [], freed: [], warnings };
}
