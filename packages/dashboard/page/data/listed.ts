import type { Status, StatusBlocker } from "@blocker/render";

/** The blockers that the status describes in full, which are all that the page knows from disk. */
export function listedIn({ needs_you, agents_can_take, held }: Status): StatusBlocker[] {
  const all = [...needs_you.items, ...agents_can_take.items, ...held.items];
  // One whose lease has run out is both held and free to take.
  return [...new Map(all.map((blocker) => [blocker.path, blocker])).values()];
}
