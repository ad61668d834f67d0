import { failureKindOf } from "../failures.ts";
import { excerpt, when } from "../wording.ts";
import type { Edges } from "./edges.ts";
import type { Status } from "./status.ts";
import type { Verdict } from "./types.ts";

const STATED_BOUND =
  /\b(?:retry(?:ing)?[ -](?:after|in)|try again (?:in|at|after)|resets?)\b:? ?[^.,;)"]{0,20}\d[^,;()"]{0,30}/i;

/** The cause that lies in a node itself, if one does. A limit comes before a death, since a new worker would hit it too. */
export function ownCause(status: Status, edges: Edges, recheckAt: number): Verdict | null {
  const { id } = status.node;
  const own = { root: id, blocking_edge: edges.edgeFrom(status) };
  if (status.isUnreadable) return { ...own, cause: "unresolved", action: null, why: "Its status is unreadable." };
  if (status.limit) {
    const stated = STATED_BOUND.exec(status.limit)?.[0]
      .replace(/\.(?: .*)?$/, "")
      .trim();
    const what = failureKindOf(status.limit) === "limit" ? "the limit to lift" : "the owner to restore the account";
    const bound = stated ? `as long as it says (${excerpt(stated)})` : `until ${when(recheckAt)} at most`;
    return {
      ...own,
      cause: "external-limit",
      action: `Wait for ${what}, ${bound}, then diagnose again.`,
      why: "That names an external limit.",
    };
  }
  if (status.state === "exited")
    return { ...own, cause: "dead-worker", action: `Re-dispatch ${id}.`, why: "It ended without a result." };
  const artifact = status.node.waits_on?.find((input) => edges.producersOf(input).length === 0);
  if (artifact === undefined) return null;
  return {
    cause: "unsatisfiable-input",
    root: id,
    blocking_edge: { waiter: id, artifact, producer: null },
    action: `Cut the edge from ${id} to ${artifact}.`,
    why: `It waits on ${artifact}, which no node in the wave produces.`,
  };
}

/** A result that nothing takes. `idle` are the nodes that have all their inputs and still do not move. */
export function unconsumed(status: Status, edges: Edges, idle: ReadonlySet<Status>): Verdict | null {
  const { id, consumed } = status.node;
  if (consumed) return null;
  const waits = edges.waitsFor(status);
  const untaken = waits.find(({ waiter }) => idle.has(waiter));
  // Unless the wave says, a result is taken by the nodes that await it, and a new one gets a window's time.
  if (consumed === undefined && !untaken && (waits.length > 0 || status.isFresh)) return null;
  return {
    cause: "satisfied-but-unconsumed",
    root: id,
    blocking_edge: untaken
      ? { waiter: untaken.waiter.node.id, artifact: untaken.artifact, producer: id }
      : edges.edgeFrom(status),
    action: `Consume the result of ${id}.`,
    why: "Its result exists, and nothing has consumed it.",
  };
}
