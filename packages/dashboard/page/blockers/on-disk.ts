import type { Status, StatusBlocker } from "@blocker/render";
import { words } from "@blocker/schema";
import { listedIn } from "../data/listed.ts";
import type { Route } from "../route.ts";

/** The listed blockers that pass the filters and hold every word of the search. */
export function matchingOnDisk(status: Status, filter: Route): StatusBlocker[] {
  const needles = words(filter.q ?? "");
  const statuses = filter.status?.split(",").filter((name) => name !== "open" && name !== "any") ?? [];
  return listedIn(status).filter((blocker) => {
    const text = words(textsOf(blocker).join(" ")).join(" ");
    return (
      (filter.project ?? blocker.project) === blocker.project &&
      (filter.category ?? blocker.category) === blocker.category &&
      (statuses.length === 0 || statuses.includes(blocker.status)) &&
      needles.every((needle) => text.includes(needle))
    );
  });
}

function textsOf(blocker: StatusBlocker): (string | null)[] {
  const { id, title, project, ask, blocked_because, recommended_choice, where_to_act, claimed_by, unblocks } = blocker;
  return [id, title, project, ask, blocked_because, recommended_choice, where_to_act, claimed_by, ...unblocks.items];
}
