import { oneLine, type StallClass, timestamp } from "@blocker/schema";
import { advanceBoundaries, type Boundaries, digestOf } from "./boundaries.ts";
import { cannotRun } from "./classes/cannot-run.ts";
import { darkWaiters } from "./classes/dark-waiters.ts";
import { falseBlocker } from "./classes/false-blocker.ts";
import { handoffBreak } from "./classes/handoff-break.ts";
import { motionWithoutAdvancement } from "./classes/motion-without-advancement.ts";
import { noCard } from "./classes/no-card.ts";
import { redProof } from "./classes/red-proof.ts";
import { retryExhausted } from "./classes/retry-exhausted.ts";
import { supervisionDark } from "./classes/supervision-dark.ts";
import { type CriticalPath, criticalPathOf } from "./critical-path.ts";
import { lawfulWait, openQuestion } from "./holds.ts";
import { Scene, type Settings } from "./scene.ts";
import type { Card, Snapshot } from "./snapshot.ts";
import type { Finding, Rule, WideStall } from "./stall.ts";
import { excerpt } from "./wording.ts";

const LONGEST_TEXT = 2000;

/** Started work that sits still for a reason which still holds. */
export interface Wait {
  source_id: string;
  subject: string;
  reason: string;
}

export interface Inspection {
  findings: Finding[];
  waits: Wait[];
  criticalPath: CriticalPath | null;
  /** Some session has a turn queued or running. */
  isBusy: boolean;
  /** To be passed to the next cycle. */
  boundaries: Boundaries;
}

/**
 * Walks the stall classes over one source. Each card gets one finding at most.
 *
 * @example
 * const { findings, boundaries } = inspect(snapshot, { now }, boundariesOfLastCycle);
 */
export function inspect(snapshot: Snapshot, settings: Settings, before: Boundaries = []): Inspection {
  const scene = new Scene(snapshot, settings);
  const boundaries = advanceBoundaries(scene, before);
  const shows = (name: StallClass): boolean => snapshot.shows.includes(name);
  // The first that fits a card is its class: each would make the repairs of those after it useless.
  const rules: [StallClass, Rule][] = [
    ["retry-exhausted", retryExhausted],
    ["supervision-dark", supervisionDark],
    ["false-blocker", falseBlocker],
    ["red-proof", redProof],
    ["handoff-break", handoffBreak],
    ["motion-without-advancement", (card) => motionWithoutAdvancement(card, scene, boundaries.get(card.id))],
  ];
  const findings: Finding[] = [];
  const stalled = new Set<string>();
  const explainedItems = new Set<string>();
  const add = (name: StallClass, stall: WideStall): void => {
    findings.push(findingOf(name, stall, scene));
    for (const card of stall.cards) {
      stalled.add(card.id);
      if (card.item) explainedItems.add(card.item);
    }
  };

  const newestFirst = scene.rows.cards.toReversed();
  if (shows("cannot-run")) for (const stall of cannotRun(scene)) add("cannot-run", stall);
  for (const [name, rule] of rules.filter(([name]) => shows(name))) {
    for (const card of newestFirst) {
      // A closed card speaks for its item only while no other does.
      if (stalled.has(card.id) || (card.state === "closed" && explainedItems.has(card.item ?? ""))) continue;
      const stall = rule(card, scene);
      if (stall) add(name, { ...stall, name: card.id, subject: card.id, title: card.title, cards: [card] });
    }
  }
  if (shows("no-card")) for (const stall of noCard(scene, explainedItems)) add("no-card", stall);
  for (const stall of darkWaiters(scene, stalled)) add("supervision-dark", stall);

  return {
    findings,
    waits: scene.rows.cards
      .filter((card) => scene.isLive(card) && !stalled.has(card.id))
      .flatMap((card) => waitOf(card, scene)),
    criticalPath: snapshot.source === "transcripts" ? null : criticalPathOf(scene, stalled),
    isBusy: scene.rows.sessions.some(({ id }) => scene.activity(id).isBusy),
    boundaries: [...boundaries],
  };
}

function findingOf(name: StallClass, stall: WideStall, { snapshot }: Scene): Finding {
  const { actions = [], cards, since, severity = "normal" } = stall;
  const holders = new Set(cards.map(({ holder }) => holder));
  const [holder] = holders.size === 1 && name !== "no-card" ? holders : [];
  return {
    key: oneLine(`${name}:${snapshot.id}:${stall.name}`),
    class: name,
    subject: oneLine(stall.subject),
    source: snapshot.source,
    source_id: snapshot.id,
    title: excerpt(stall.title),
    evidence: excerpt(stall.evidence, LONGEST_TEXT),
    repair: excerpt(stall.repair, LONGEST_TEXT),
    needs_owner: stall.needsOwner ?? actions.length === 0,
    severity,
    holder: holder ? excerpt(holder) : null,
    since: since ? timestamp(since) : null,
    cards: cards.map(({ id }) => id),
    projects: [...new Set(cards.flatMap(({ project }) => project ?? []))],
    digest: digestOf(stall.identity ?? (name === "supervision-dark" ? String(since) : "")),
    actions,
    is_known: stall.isKnown ?? false,
  };
}

function waitOf(card: Card, scene: Scene): Wait[] {
  const reason = lawfulWait(card, scene) ?? openQuestion(card, scene)?.sentence;
  return reason ? [{ source_id: scene.snapshot.id, subject: card.id, reason }] : [];
}
