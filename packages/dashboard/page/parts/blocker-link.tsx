import type { Status } from "@blocker/schema";
import type { JSX } from "preact";
import type { Mention } from "../data/replies.ts";
import { hrefOf, route } from "../route.ts";

export const STATUS_NAMES: Record<Status, string> = {
  idle: "Idle",
  claimed: "Claimed",
  in_progress: "In progress",
  unresolvable: "Escalated",
  resolved: "Resolved",
  stale: "Stale",
  superseded: "Set aside",
};

/** Opens the blocker's panel over the current view. */
export function panelHref(id: string): string {
  return hrefOf({ ...route.get(), blocker: id });
}

export function Title({ blocker }: { blocker: { id: string; title: string } }): JSX.Element {
  return (
    <h3>
      <a href={panelHref(blocker.id)} data-stop>
        {blocker.title || blocker.id}
      </a>
    </h3>
  );
}

export function Mentioned({ id, title, project, status }: Mention): JSX.Element {
  if (status === null) return <span class="muted">{id}, which is not in the catalog</span>;
  return (
    <>
      <a class="quiet" href={panelHref(id)}>
        {title || id}
      </a>{" "}
      <span class="muted">
        in {project}
        {status !== "idle" && `, ${STATUS_NAMES[status].toLowerCase()}`}
      </span>
    </>
  );
}
