import { candidates, type View } from "@blocker/catalog";
import { inCandidateOrder } from "@blocker/claims";
import { BlockerError, DEFAULT_WORKSTREAM, isHeld, needsOwnersWord, shellWord } from "@blocker/schema";
import type { StoredBlocker } from "@blocker/store";
import { skip } from "./assess.ts";
import type { Selection } from "./selection.ts";
import type { Skip } from "./types.ts";

/** Gives each blocker at most once, in candidate order. One that waits is given when all that it waits on is resolved. */
export class Queue {
  readonly #view: View;
  readonly #listed: StoredBlocker[];
  readonly #resolved = new Set<string>();
  readonly #passedOver = new Map<string, StoredBlocker>();
  /** Those to look at before the list goes on. */
  #due: StoredBlocker[] = [];

  constructor(view: View, selection: Selection, cwd: string) {
    this.#view = view;
    this.#listed = this.#ordered(takeable(view, selection, cwd));
  }

  get isEmpty(): boolean {
    return this.#listed.length === 0;
  }

  *[Symbol.iterator](): Generator<StoredBlocker> {
    for (const listed of this.#listed) {
      for (let next: StoredBlocker | undefined = listed; next; next = this.#due.shift()) {
        if (this.#upstreamOf(next).length === 0) yield next;
        else this.#passedOver.set(next.id, next);
      }
    }
  }

  markResolved(id: string): void {
    this.#resolved.add(id);
    const waiters = this.#view.graph.dependents(id).flatMap((waiter) => this.#passedOver.get(waiter) ?? []);
    for (const waiter of waiters) this.#passedOver.delete(waiter.id);
    if (waiters.length > 0) this.#due = this.#ordered([...this.#due, ...waiters]);
  }

  stillWaiting(): Skip[] {
    return Array.from(this.#passedOver.values(), (one) =>
      skip(this.#view.detail(one), "upstream", `It waits on ${this.#upstreamOf(one).join(", ")}. Clear that first.`),
    );
  }

  #upstreamOf(blocker: StoredBlocker): string[] {
    return this.#view.graph.standing(blocker).waiting_on.filter((id) => !this.#resolved.has(id));
  }

  /** As if none waited, so that each has its place for when it is freed. */
  #ordered(blockers: readonly StoredBlocker[]): StoredBlocker[] {
    return inCandidateOrder(blockers, (one) => ({ ...this.#view.graph.standing(one), waiting_on: [] }));
  }
}

/** What can be claimed, and the escalated blockers that a check could yet prove cleared, in no order. */
function takeable(view: View, { id, project, workstream }: Selection, cwd: string): StoredBlocker[] {
  const isSelected = (one: StoredBlocker): boolean =>
    one.id === (id ?? one.id) &&
    one.project_path === (project ?? one.project_path) &&
    (workstream === undefined || (one.workstream ?? DEFAULT_WORKSTREAM) === workstream);
  const selected = view.blockers.filter(isSelected);
  if (id !== undefined && selected.length === 0) {
    throw new BlockerError("usage", `${id} is not in the scope that the options name.`, "Give one or the other.");
  }
  const escalated = selected.filter(
    (one) => one.status === "unresolvable" && !needsOwnersWord(one.category) && one.read().check,
  );
  // A count of 1 spares the catalog from sorting them all.
  return [...candidates(view, { project, workstream }, cwd, 1).filter(isSelected), ...escalated];
}

/** Why a blocker that was asked for by name is in no queue. */
export function whyNotQueued(view: View, stored: StoredBlocker): Skip {
  const blocker = view.detail(stored);
  const { status, handle, claimed_by, lease_expires_at } = blocker;
  if (isHeld(status)) return skip(blocker, "taken", `It is held by ${claimed_by} until ${lease_expires_at}.`);
  if (status !== "unresolvable") return skip(blocker, "closed", `It is ${status} already.`);
  return skip(blocker, "still_failing", `It waits for the owner: \`blocker answer ${shellWord(handle)} "..."\`.`);
}
