import { DAY_MS, groupBy } from "@blocker/schema";
import type { PlacedItem, Progress } from "@blocker/triage";
import type { Card, Hold, Snapshot } from "@blocker/watchdog";
import type { Tracker } from "./trackers.ts";

export interface TrackerSetting {
  id: string;
  project: string;
  now: number;
  /** Another project's Beads items, for `external:` dependencies; undefined when it is not known. */
  itemsOf(project: string): readonly PlacedItem[] | undefined;
}

type Item = PlacedItem & { progress: Progress };

/** A tracker's items as cards. An item that is marked blocked is a card under a hold. */
export function trackerSnapshot({ kind, items: all }: Tracker, setting: TrackerSetting): Snapshot {
  const items = all as Item[];
  const byKey = new Map(items.map((item) => [item.key, item]));
  const children = groupBy(items, ({ progress }) =>
    byKey.has(progress.parent ?? "") ? (progress.parent as string) : "",
  );
  const cards = new Map<Item, Card>();
  const holds = new Map<Item, Hold>();
  for (const item of items.filter(({ progress }) => progress.stage !== "aside")) {
    const keys = awaitedKeys(item, children);
    const awaited = keys.flatMap((key) => byKey.get(key) ?? []).filter(({ progress }) => progress.stage !== "aside");
    const card = { ...cardOf(item, setting), waits_on: awaited.map(({ id }) => id) };
    cards.set(item, card);
    if (card.state !== "open") continue;
    const outside = item.externalWaits.filter((wait) => !isMet(wait, setting));
    // Beads lets an item past a dependency that it cannot find, and Backlog.md does not.
    const unknown = keys.filter((key) => !byKey.has(key));
    const unmet = [...outside, ...(kind === "backlog-md" || item.state === "blocked" ? unknown : [])];
    const hold = { id: item.id, kind: "block" as const, card: item.id, since: item.progress.activeAt };
    if (unmet.length > 0) holds.set(item, { ...hold, until: [], reason: `waits on ${unmet.join(", ")}` });
    else if (item.state === "blocked") holds.set(item, { ...hold, ...causeOf(item, card.waits_on) });
  }
  if (children.size > 1) applyHierarchy(children, cards, kind === "beads" ? holds : null);
  return {
    id: setting.id,
    source: kind,
    shows: ["supervision-dark", "false-blocker", "no-card"],
    quiet_after: DAY_MS,
    cards: [...cards.values()],
    holds: [...holds.values()],
  };
}

function cardOf({ id, title, state, priority, progress }: Item, { project, now }: TrackerSetting): Card {
  const { stage, assignee, createdAt, activeAt, deferredUntil } = progress;
  const isParked = stage === "shelved" || stage === "gate" || deferredUntil > now;
  const isStarted = stage === "started" || state === "blocked";
  return {
    id,
    title: title || id,
    state: state === "finished" || stage === "done" ? "closed" : isParked ? "parked" : isStarted ? "open" : "unstarted",
    holder: assignee,
    project,
    priority,
    opened_at: createdAt,
    active_at: Math.max(activeAt, isParked ? 0 : deferredUntil),
    closed_at: activeAt,
  };
}

function causeOf({ externalWaits }: Item, awaited: string[]): Pick<Hold, "until" | "cleared"> {
  if (awaited.length > 0 || externalWaits.length === 0) return { until: awaited };
  return { cleared: `what it waits on in other projects is there (${externalWaits.join(", ")})` };
}

function awaitedKeys({ key, dependencies, progress }: Item, children: Map<string, Item[]>): string[] {
  const keys = dependencies.flatMap((target) => {
    const fanIn = progress.waitsForChildren.find(({ of }) => of === target);
    if (!fanIn) return target;
    const spawned = children.get(target) ?? [];
    const finished = fanIn.any && spawned.find(({ state }) => state === "finished");
    return finished ? finished.key : spawned.map((child) => child.key);
  });
  return [...new Set(keys)].filter((other) => other !== key);
}

/** `wait` is a project's name and a capability or an ID. */
function isMet(wait: string, { itemsOf }: TrackerSetting): boolean {
  const [project = "", wanted] = wait.split(" ");
  const provides = ({ id, labels, state }: PlacedItem): boolean =>
    state === "finished" && (id === wanted || labels.includes(`provides:${wanted}`));
  return itemsOf(project)?.some(provides) ?? false;
}

/** A child's work is its parent's activity. Given `holds`, a parent that is shelved or blocked also stops its children. */
function applyHierarchy(children: Map<string, Item[]>, cards: Map<Item, Card>, holds: Map<Item, Hold> | null): void {
  const unfinished = new Set([...cards.values()].filter(({ state }) => state !== "closed").map(({ id }) => id));
  const pairs: [parent: Card, child: Card][] = [];
  const topDown = [...(children.get("") ?? [])];
  for (const item of topDown) {
    const parent = cards.get(item);
    const own = children.get(item.key) ?? [];
    const awaited = parent?.waits_on?.filter((id) => unfinished.has(id)) ?? [];
    // An epic often lists its own children as dependencies, which must not stop them.
    const isWaiting = awaited.length > 0 && !own.some(({ id }) => awaited.includes(id));
    const isStopped = holds && parent?.state !== "closed" && (isWaiting || holds.has(item));
    for (const childItem of own) {
      topDown.push(childItem);
      const child = cards.get(childItem);
      if (!parent || !child) continue;
      pairs.push([parent, child]);
      if (holds && parent.state === "parked" && child.state !== "closed") child.state = "parked";
      else if (isStopped) child.waits_on?.push(parent.id);
    }
  }
  for (const [parent, child] of pairs.reverse())
    parent.active_at = Math.max(parent.active_at ?? 0, child.active_at ?? 0);
}
