import { fingerprint, isDismissed, isOpen } from "@blocker/schema";
import { type HintOutcome, type LinkOptions, type LinkResult, linkBlockers } from "./link.ts";
import type { Linkable } from "./types.ts";

/** Raise it whenever the same blockers could link differently than before. */
const VERSION = 1;
const PRINTS = 2 ** 52;

/** What one linking leaves for the next, as plain JSON. */
export interface LinkerMemo {
  /** Of all that the linker reads, once the edges that it found are added. */
  print: number;
  hints: HintOutcome[];
}

/**
 * `linkBlockers` for a whole catalog, time after time. Linking again adds nothing and says the same, so the memo's
 * outcomes stand while nothing that the linker reads has changed. A claim or a note is no such change.
 */
export function relink(
  blockers: readonly Linkable[],
  { aliases = [], memo }: Pick<LinkOptions, "aliases"> & { memo?: LinkerMemo } = {},
): LinkResult & { memo: LinkerMemo } {
  const settings = fingerprint([JSON.stringify([VERSION, aliases])]);
  // A sum, since the blockers' order does not matter, and of remainders, so that it stays exact.
  const printWith = (added?: LinkResult["added"]): number =>
    blockers.reduce((sum, one) => (sum + (printOf(one, added?.get(one.id)) % PRINTS)) % PRINTS, settings % PRINTS);
  const print = printWith();
  if (memo?.print === print) return { added: new Map(), hints: memo.hints, memo };
  const { added, hints } = linkBlockers(blockers, { aliases });
  return { added, hints, memo: { print: added.size > 0 ? printWith(added) : print, hints } };
}

function printOf(blocker: Linkable, added: readonly string[] = []): number {
  const { id, project, project_path, category, tags, user_action_required, dependency_hints } = blocker;
  const { depends_on_blockers, unlinked_blockers = [] } = blocker;
  const state = isOpen(blocker.status) ? "open" : isDismissed(blocker) ? "dismissed" : "closed";
  // The lengths say where each list ends.
  const shape = `${state} ${tags.length} ${dependency_hints.length} ${unlinked_blockers.length}`;
  const texts = [shape, id, project, project_path, category, user_action_required];
  return fingerprint(texts.concat(tags, dependency_hints, unlinked_blockers, depends_on_blockers, added));
}
