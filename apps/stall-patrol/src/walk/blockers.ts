import type { Context, View } from "@blocker/catalog";
import { hasExpired, isUnderLease, leaseEnd } from "@blocker/claims";
import { type Blocker, DAY_MS, isHeld, isOpen, needsOwnersWord, shellWord } from "@blocker/schema";
import type { Card, Hold, Snapshot } from "@blocker/watchdog";
import { untakenHandoffs } from "./handoffs.ts";
import { attempt, type Reading } from "./reading.ts";

/** Our own blockers: claims whose holder is silent, checks that pass by now, and handoffs that nobody took up. */
export function readBlockers(
  context: Context,
  view: View,
  transcripts: Snapshot | null,
  signal?: AbortSignal,
): Promise<Reading> {
  return attempt({ id: "blockers", kind: "blockers", path: context.store.paths.registry, given: false }, async () => {
    const all = view.blockers.map((stored) => stored.read());
    const checked = all.filter(
      (one) =>
        one.check &&
        isOpen(one.status) &&
        !isUnderLease(one, view.now) &&
        view.graph.standing(one).waiting_on.length === 0,
    );
    const { proofs, problems } =
      checked.length > 0
        ? await (await import("./checks.ts")).runChecks(context, view, checked, signal)
        : { proofs: new Map<Blocker, string>(), problems: [] };
    const snapshot: Snapshot = {
      id: "blockers",
      source: "blockers",
      shows: ["handoff-break", "supervision-dark", "false-blocker"],
      quiet_after: DAY_MS,
      cards: all.map((blocker) => cardOf(blocker, proofs.has(blocker), view.now)),
      holds: [...proofs].map(([blocker, proof]) => holdOf(blocker, proof)),
      attests: untakenHandoffs(context, all, transcripts, view.now),
    };
    return { snapshot, problems: [...view.snapshot.problems, ...problems] };
  });
}

/** One that nobody holds is in the inbox already, so it is backlog until its check says that it is over. */
function cardOf(blocker: Blocker, isCleared: boolean, now: Date): Card {
  const { id, title, status, project, priority, claimed_by, claimed_at, created_at } = blocker;
  const isSilent = hasExpired(blocker, now);
  return {
    id,
    title,
    state: !isOpen(status) ? "closed" : isHeld(status) || isCleared ? "open" : "unstarted",
    holder: claimed_by,
    project,
    priority,
    where: shellWord(id),
    opened_at: Date.parse(created_at ?? "") || 0,
    active_at: Date.parse(blocker.renewed_at ?? blocker.attempts.at(-1)?.timestamp ?? claimed_at ?? "") || 0,
    supervised: !isSilent,
    lease_end: leaseEnd(blocker),
    // A claim that has run out is a stall whatever the blocker waits on.
    waits_on: isSilent ? [] : blocker.depends_on_blockers,
  };
}

function holdOf({ id, category }: Blocker, proof: string): Hold {
  return { id, kind: "block", card: id, since: 0, cleared: proof, owner_only: needsOwnersWord(category) };
}
