import { compareText, countsOf, DEFAULT_PRIORITY } from "@blocker/schema";
import { standingHold } from "./holds.ts";
import type { Scene } from "./scene.ts";
import type { Card } from "./snapshot.ts";
import { excerpt } from "./wording.ts";

/** The next thing that must happen for a source's longest chain of work to advance. */
export interface CriticalPath {
  source_id: string;
  subject: string;
  title: string;
  project: string | null;
  /** Null when nobody holds it, or when its tracker names nobody. */
  holder: string | null;
  /** `held`: started, and neither stalled nor `blocked` by a hold. `unheld`: nobody is obliged to do it. */
  state: "held" | "blocked" | "stalled" | "unheld";
  /** How many steps follow it, one after another. */
  steps_behind: number;
}

export function criticalPathOf(scene: Scene, stalled: ReadonlySet<string>): CriticalPath | null {
  const unstaffed = scene.rows.items
    .filter(({ id, state }) => state === "open" && scene.cardsOn(id).every((card) => card.state === "closed"))
    .map(({ id, title, created_at }): Card => ({ id, title, state: "unstarted", opened_at: created_at }));
  const cards = scene.rows.cards.filter((card) => card.state === "unstarted" || scene.isLive(card));
  const before = (card: Card): Card[] => [
    ...scene.upstreamOf(card),
    ...scene.reviewsOf(card.id).filter(({ state }) => state === "open"),
  ];
  const behind = chainLengths(cards, before);
  const steps = (card: Card): number => behind.get(card) ?? 0;
  const [next] = [...cards.filter((card) => before(card).length === 0), ...unstaffed]
    // With nothing started and nothing in order, a backlog has no path.
    .filter((card) => card.state === "open" || steps(card) > 0 || !scene.card(card.id))
    .sort(
      (a, b) =>
        steps(b) - steps(a) ||
        (a.priority ?? DEFAULT_PRIORITY) - (b.priority ?? DEFAULT_PRIORITY) ||
        a.opened_at - b.opened_at ||
        compareText(a.id, b.id),
    );
  if (!next) return null;
  const isStarted = next.state === "open";
  return {
    source_id: scene.snapshot.id,
    subject: excerpt(next.id, 300),
    title: excerpt(next.title),
    project: next.project ?? null,
    holder: isStarted && next.holder ? excerpt(next.holder) : null,
    state: isStarted ? (stalled.has(next.id) ? "stalled" : standingHold(next, scene) ? "blocked" : "held") : "unheld",
    steps_behind: steps(next),
  };
}

/** For each card, the longest chain of `cards` that waits on it. Cards in a loop pass nothing on. */
function chainLengths(cards: readonly Card[], before: (card: Card) => Card[]): Map<Card, number> {
  const waiters = countsOf(cards.flatMap((card) => before(card)));
  const lengths = new Map<Card, number>();
  const ready = cards.filter((card) => !waiters.has(card));
  const wanted = new Set(cards);
  for (const card of ready) {
    for (const earlier of before(card)) {
      lengths.set(earlier, Math.max(lengths.get(earlier) ?? 0, (lengths.get(card) ?? 0) + 1));
      waiters.set(earlier, (waiters.get(earlier) ?? 0) - 1);
      if (waiters.get(earlier) === 0 && wanted.has(earlier)) ready.push(earlier);
    }
  }
  return lengths;
}
