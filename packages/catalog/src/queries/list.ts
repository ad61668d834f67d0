import { BlockerError, isOpen, type Problem, type RankedBlocker } from "@blocker/schema";
import { isWritable, readLastScan, type StoredBlocker, type Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { problemsOf, sharingAnId } from "../problems.ts";
import { readView, type View } from "../view.ts";
import { type Filter, filterOf } from "./filter.ts";

export interface Page {
  /** At most this many. With none, all of them. */
  limit?: number;
  /** After skipping this many. */
  offset?: number;
}

export interface ListOptions extends Filter, Page {
  /** Those that are no longer open too. */
  all?: boolean;
}

export interface BlockerList {
  blockers: RankedBlocker[];
  /** How many match, in and out of this page. */
  total: number;
  /** How to get the rest, when the page is not all of them. */
  more: string | null;
  /** How many projects are registered. */
  projects: number;
  partial: boolean;
  problems: Problem[];
}

export async function list(context: Context, options: ListOptions): Promise<BlockerList> {
  const view = await readView(context);
  const status = options.status ?? (options.all ? [] : "open");
  const matching = view.blockers.filter(filterOf(view, { ...options, status }, context.cwd));
  return pageOf(context, view, openFirst(view, matching, options), options);
}

/** The first blocker that an agent could claim. */
export async function next(context: Context, filter: Filter): Promise<{ blocker: RankedBlocker | null }> {
  const view = await readView(context);
  const first = firstCandidate(view, filter, context.cwd);
  return { blocker: first ? view.detail(first) : null };
}

/** Passes over a file that cannot be written, which would otherwise stand before all the others for good. */
export function firstCandidate(view: View, filter: Filter, cwd: string, writer?: Writer): StoredBlocker | undefined {
  const canWrite = (one: StoredBlocker): boolean =>
    isWritable(one.peek()) && (writer?.canWrite(one.place.folder) ?? true);
  return candidates(view, filter, cwd, 1).find(canWrite) ?? candidates(view, filter, cwd).find(canWrite);
}

/** The blockers that an agent could claim, in the order to take them; with `count`, only the first so many are. */
export function candidates(view: View, filter: Filter, cwd: string, count?: number): StoredBlocker[] {
  const passes = filterOf(view, filter, cwd);
  const doubtful = new Set(sharingAnId(view));
  return view.ranked(
    view.blockers.filter((one) => passes(one) && view.isClaimable(one) && !doubtful.has(one)),
    count,
  );
}

/** Ranked as far as the page reaches. */
export function openFirst(
  view: View,
  blockers: readonly StoredBlocker[],
  { limit, offset = 0 }: Page,
): StoredBlocker[] {
  const count = limit === undefined ? undefined : offset + limit;
  const open = blockers.filter(({ status }) => isOpen(status));
  const others = blockers.filter(({ status }) => !isOpen(status));
  return view.ranked(open, count).concat(view.ranked(others, count));
}

export function pageOf({ store }: Context, view: View, matching: readonly StoredBlocker[], page: Page): BlockerList {
  const { limit = matching.length, offset = 0 } = page;
  if (![limit, offset].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new BlockerError("usage", "A limit or an offset must be a whole number, 0 or more.");
  }
  const blockers = matching.slice(offset, offset + limit).map((blocker) => view.detail(blocker));
  const end = offset + blockers.length;
  return {
    blockers,
    total: matching.length,
    more:
      end < matching.length
        ? `Showing ${blockers.length} of ${matching.length}. Use --offset ${end} for the next ones, or a higher --limit.`
        : null,
    projects: view.snapshot.projects.length,
    partial: view.snapshot.partial,
    problems: problemsOf(view, readLastScan(store.paths)),
  };
}
