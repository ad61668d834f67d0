import { type Blocker, wantsPerson } from "@blocker/schema";

/** Whether an open blocker is the owner's to clear, rather than an agent's. */
export function needsPerson(blocker: Pick<Blocker, "status" | "category" | "returned_to_agents">): boolean {
  return blocker.status === "unresolvable" || (wantsPerson(blocker.category) && !blocker.returned_to_agents);
}
