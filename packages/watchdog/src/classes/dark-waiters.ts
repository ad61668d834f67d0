import type { Scene } from "../scene.ts";
import type { Card } from "../snapshot.ts";
import type { WideStall } from "../stall.ts";
import { when } from "../wording.ts";

/** A tracker's silent items whose wait leads to stalled work. Such a wait will not end, so it excuses no silence. */
export function darkWaiters(scene: Scene, stalled: ReadonlySet<string>): WideStall[] {
  const { source } = scene.snapshot;
  if (stalled.size === 0 || (source !== "beads" && source !== "backlog-md")) return [];
  const roots = new Map([...stalled].map((id) => [id, id]));
  const stalls: WideStall[] = [];
  // The map grows while it is walked.
  for (const [id, root] of roots) {
    for (const waiter of scene.waitersOf(id)) {
      const isStarted = waiter.state === "open";
      const isStill = isStarted ? scene.isQuiet(waiter) : waiter.state === "unstarted";
      if (roots.has(waiter.id) || !isStill) continue;
      roots.set(waiter.id, root);
      if (isStarted && scene.holdsOn(waiter).length === 0) stalls.push(stallOf(waiter, root, scene));
    }
  }
  return stalls;
}

function stallOf(card: Card, root: string, scene: Scene): WideStall {
  const since = scene.activeAt(card) || null;
  return {
    name: card.id,
    subject: card.id,
    title: card.title,
    cards: [card],
    since,
    evidence: `In progress, with no activity ${since ? `since ${when(since)}` : "on record"}. Its wait leads to ${root}, which has stalled too.`,
    repair: `Get ${root} moving first. If this is abandoned as well, close it.`,
    severity: "low",
    // The owner hears of the blockage once, at its root.
    needsOwner: false,
  };
}
