import { standingHold } from "../holds.ts";
import type { Scene } from "../scene.ts";
import type { Card, Item } from "../snapshot.ts";
import type { WideStall } from "../stall.ts";
import { listed, sentences, when } from "../wording.ts";

/** Needed steps that nobody is obliged to take. `explained` are the items that another finding is about. */
export function noCard(scene: Scene, explained: ReadonlySet<string>): WideStall[] {
  const items = scene.rows.items.filter(({ id, state }) => state === "open" && !explained.has(id));
  return [...items.flatMap((item) => unstaffedItem(item, scene) ?? []), ...unheldSteps(scene)];
}

function unstaffedItem({ id, title, created_at, reminded }: Item, scene: Scene): WideStall | null {
  const cards = scene.cardsOn(id);
  if (cards.some(({ state }) => state !== "closed")) return null;
  const since = cards.reduce(
    (latest, { closed_at, opened_at }) => Math.max(latest, closed_at ?? opened_at),
    created_at,
  );
  if (scene.now - since <= scene.quietAfter) return null;
  const last = cards.at(-1);
  return {
    name: id,
    subject: id,
    title,
    cards: [],
    since,
    identity: last?.id,
    severity: reminded ? "low" : "normal",
    evidence: sentences(
      last
        ? `It is open, but its last card ${last.id} closed at ${when(since)}.`
        : `It has been open since ${when(since)} and was never staffed.`,
      reminded && "A reminder to the owner's main session is pending.",
    ),
    repair: last
      ? "Close it if it is done; else give its next step to an agent."
      : "Give it to an agent, or shelve it.",
  };
}

/** Backlog is no stall, until started work has stopped to wait for it. */
function unheldSteps(scene: Scene): WideStall[] {
  const stopped = scene.rows.cards.filter(
    (card) =>
      card.waits_on?.length &&
      scene.isLive(card) &&
      !scene.willAdvance(card) &&
      scene.isQuiet(card) &&
      !standingHold(card, scene),
  );
  // Each is followed to one first step, so that it is counted once and a long chain is walked once.
  const steps = new Map<Card, Card | null>();
  const waiters = new Map<Card, Card[]>();
  for (const card of stopped) {
    const step = scene.isTangled(card) ? null : firstStepOf(card, scene, steps);
    if (!step || !scene.isQuiet(step)) continue;
    if (!waiters.get(step)?.push(card)) waiters.set(step, [card]);
  }
  return [...waiters].map(([step, cards]) => ({
    name: step.id,
    subject: step.id,
    title: step.title,
    cards,
    since: cards.reduce((latest, card) => Math.max(latest, scene.activeAt(card)), 0) || null,
    evidence: `Nobody has started it, and work in progress has stopped to wait for it: ${listed(cards.map(({ id }) => id))}.`,
    repair: `Have ${step.holder ?? "an agent"} start it, or remove the dependency.`,
  }));
}

/** The unstarted card that must come first; null when something on the way is started, shelved or circular. */
function firstStepOf(start: Card, scene: Scene, known: Map<Card, Card | null>): Card | null {
  const trail: Card[] = [];
  let step: Card | null = null;
  for (let card = start; ; ) {
    if (known.has(card)) {
      step = known.get(card) ?? null;
      break;
    }
    known.set(card, null);
    trail.push(card);
    const upstream = scene.upstreamOf(card);
    const [next] = upstream;
    if (!next) step = card === start ? null : card;
    if (!next || upstream.some(({ state }) => state !== "unstarted")) break;
    card = next;
  }
  for (const card of trail) known.set(card, step);
  return step;
}
