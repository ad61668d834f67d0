import type { Changed, Claimed } from "@blocker/catalog";
import { needsOwnersWord, type Status } from "@blocker/schema";
import type { Item } from "./inputs/items.ts";
import type { World } from "./world.ts";

export const PROOF = "The job passed on its next run.";

/** An idle blocker that an agent may claim and resolve. */
export function workable(world: World): Item {
  return world.take((item) => item.upstream.length + item.hints.length === 0 && !needsOwnersWord(item.category));
}

export function claimed(world: World): { id: string; token: string } {
  const { id } = workable(world);
  return { id, token: world.blocker<Claimed>("claim", id).token ?? "" };
}

export function resolved(world: World): string {
  const { id } = workable(world);
  world.blocker("resolve", id, "--proof", PROOF);
  return id;
}

/** A warning means that some of the work, such as a view, was left undone. */
export function endsAs(status: Status): (answer: Changed | Claimed) => boolean {
  return ({ blocker, warnings }) => blocker?.status === status && warnings.length === 0;
}
