import { targetsOf, withTargets } from "@blocker/claims";
import { type Blocker, groupBy, isClosed, isDismissed, slugOf, words } from "@blocker/schema";
import type { LostBlocker, StoredBlocker } from "@blocker/store";
import { isSameEntry } from "@blocker/triage";

export interface RestorePlan {
  /** Each with the copy that a scan has made since, which it takes the place of. */
  restore: { lost: LostBlocker; replaces: StoredBlocker | null }[];
  /** Lost blockers whose successor someone has worked on since. That one stays. */
  outdated: { lost: LostBlocker; successor: string }[];
}

type Standing = { blocker: Readonly<Blocker>; project: string; stored: StoredBlocker | null };

/** Decides which lost blockers come back, so that none is in the catalog twice. */
export function planRestore(lost: readonly LostBlocker[], present: readonly StoredBlocker[]): RestorePlan {
  const plan: RestorePlan = { restore: [], outdated: [] };
  if (lost.length === 0) return plan;
  const ids = new Set(present.map(({ id }) => id));
  const index = new Map<string, Standing[]>();
  const all: Standing[] = [];
  const add = (standing: Standing): void => {
    all.push(standing);
    for (const mark of marksOf(standing)) index.set(mark, [...(index.get(mark) ?? []), standing]);
  };
  const byProject = groupBy(present, (stored) => stored.project_path);
  for (const project of new Set(lost.map((one) => one.project.path))) {
    for (const stored of byProject.get(project) ?? []) add({ blocker: stored.peek(), project, stored });
  }

  // Of two lost copies of one blocker, the one that was changed last comes back.
  for (const one of lost.toReversed()) {
    // Its file was renamed or moved.
    if (ids.has(one.blocker.id)) continue;
    const own: Standing = { blocker: one.blocker, project: one.project.path, stored: null };
    const twin =
      marksOf(own)
        .flatMap((mark) => index.get(mark) ?? [])
        .find(({ blocker }) => areTwins(one.blocker, blocker)) ?? movedTwinOf(own, all);
    if (twin && !isScansOwn(twin, one.blocker)) {
      plan.outdated.push({ lost: one, successor: twin.blocker.id });
      continue;
    }
    plan.restore.push({ lost: one, replaces: twin?.stored ?? null });
    if (twin) Object.assign(twin, own);
    else add(own);
    ids.add(one.blocker.id);
  }
  return plan;
}

function marksOf({ blocker, project }: Standing): string[] {
  return [slugOf(blocker.id), blocker.source_key].flatMap((mark) => (mark ? `${project}\n${mark}` : []));
}

function areTwins(a: Readonly<Blocker>, b: Readonly<Blocker>): boolean {
  if (!a.source_key || !b.source_key) return words(a.title).join() === words(b.title).join();
  return a.source_key === b.source_key && !cameBackAs(a, b) && !cameBackAs(b, a);
}

/** The journal does not follow an entry that moves, and the owner's correction must find its copy all the same. */
function movedTwinOf({ blocker: lost, project }: Standing, all: readonly Standing[]): Standing | undefined {
  if (!isDismissed(lost) && !(lost.category_corrected && !isClosed(lost.status))) return undefined;
  return all.find((other) => other.project === project && isScansOwn(other, lost) && isSameEntry(lost, other.blocker));
}

/** An entry that returned after it was closed is a second blocker. Its slug is numbered, since the first was still there. */
function cameBackAs(closed: Readonly<Blocker>, later: Readonly<Blocker>): boolean {
  const number = slugOf(later.id).replace(slugOf(closed.id), "");
  return isClosed(closed.status) && !isDismissed(closed) && /^-\d+$/.test(number);
}

/** A scan made it after the lost one, and nobody has since claimed, answered, corrected or reported it. */
function isScansOwn({ stored, blocker }: Standing, lost: Blocker): boolean {
  const isLater = (blocker.created_at ?? "") >= (lost.created_at ?? "");
  const isFresh =
    blocker.status === "idle" && blocker.attempts.length === 0 && !blocker.owner_answer && !blocker.category_corrected;
  const hasNewWaiter = withTargets(lost, targetsOf(blocker)) !== null;
  return stored !== null && blocker.source_digest !== undefined && isLater && isFresh && !hasNewWaiter;
}
