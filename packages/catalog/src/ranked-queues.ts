import { RANKED_IN_VIEWS } from "@blocker/render";
import { changesBetween } from "@blocker/schema";
import type { StoredBlocker } from "@blocker/store";
import type { Queue, View } from "./view.ts";

/** More are ranked than the views show, so that many can leave before a whole queue is ranked again. */
const IN_RESERVE = 3 * RANKED_IN_VIEWS;

interface Ranking {
  view: View;
  expired: StoredBlocker[];
  fronts: Record<Queue, StoredBlocker[]>;
}

const latest = new WeakMap<object, Ranking>();

/**
 * The queues, each with its first `RANKED_IN_VIEWS` in order. A blocker's place depends only on itself and its
 * neighbours, so just those around a change are ranked against the front of the last time.
 */
export function rankedQueues(view: View): Record<Queue, StoredBlocker[]> {
  const { needsYou, agentsCanTake, expired } = view.queues();
  const { lineage } = view;
  const before = lineage && latest.get(lineage);
  const count = lineage ? IN_RESERVE : RANKED_IN_VIEWS;
  const moved = before && movedSince(before, view, expired);
  const frontOf = (queue: Queue, members: StoredBlocker[]): StoredBlocker[] => {
    const mended = moved ? mend(view, queue, before.fronts[queue], moved) : [];
    return mended.length >= RANKED_IN_VIEWS ? mended : view.ranked(members, count).slice(0, count);
  };
  const fronts = { needsYou: frontOf("needsYou", needsYou), agentsCanTake: frontOf("agentsCanTake", agentsCanTake) };
  if (lineage) latest.set(lineage, { view, expired, fronts });
  return { needsYou: ledBy(fronts.needsYou, needsYou), agentsCanTake: ledBy(fronts.agentsCanTake, agentsCanTake) };
}

interface Moved {
  gone: Set<StoredBlocker>;
  /** The present blockers whose place may be another. */
  unsettled: Set<StoredBlocker>;
}

/** Null when any may have moved. A lease runs out with no change to a file, so those that newly have count too. */
function movedSince(
  { view: before, expired: expiredBefore }: Ranking,
  { graph, blockers }: View,
  expired: readonly StoredBlocker[],
): Moved | null {
  if (before.graph.partial !== graph.partial) return null;
  const { gone, come } = changesBetween(before.blockers, blockers);
  const former = gone.flatMap((blocker) => before.graph.neighbours(blocker)).flatMap(({ id }) => graph.get(id) ?? []);
  const neighbours = come.flatMap((blocker) => graph.neighbours(blocker)).concat(former);
  return {
    gone: new Set(gone),
    unsettled: new Set([...come, ...neighbours, ...changesBetween(expiredBefore, expired).come]),
  };
}

/** It ends with the last that kept its place, since any outside the old front may come before those after that one. */
function mend(view: View, queue: Queue, front: readonly StoredBlocker[], { gone, unsettled }: Moved): StoredBlocker[] {
  const isQueued = (blocker: StoredBlocker): boolean => view.queueOf(blocker) === queue;
  const settled = front.filter((blocker) => !gone.has(blocker) && !unsettled.has(blocker) && isQueued(blocker));
  const ranked = view.ranked(settled.concat([...unsettled].filter(isQueued)), IN_RESERVE).slice(0, IN_RESERVE);
  const last = settled.at(-1);
  const end = last ? ranked.indexOf(last) + 1 || ranked.length : 0;
  return ranked.slice(0, end);
}

/** Moves the first of `front` to the start of `members`. */
function ledBy(front: readonly StoredBlocker[], members: StoredBlocker[]): StoredBlocker[] {
  front.slice(0, RANKED_IN_VIEWS).forEach((blocker, place) => {
    members[members.indexOf(blocker, place)] = members[place] as StoredBlocker;
    members[place] = blocker;
  });
  return members;
}
