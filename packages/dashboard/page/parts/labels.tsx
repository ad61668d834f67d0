import type { StatusBlocker } from "@blocker/render";
import { isHeld, isOpen, type RankedBlocker } from "@blocker/schema";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { FeedContext } from "../data/feed.ts";
import { isPast } from "../doubts.ts";
import { STATUS_NAMES, Title } from "./blocker-link.tsx";
import { Ago } from "./time.tsx";

interface Props {
  blocker: StatusBlocker | RankedBlocker;
}

/** The line above a blocker's title. */
export function Labels({ blocker }: Props): JSX.Element {
  const { project, category, priority, status, claimed_by } = blocker;
  const { now } = useContext(FeedContext);
  const [frees, waits] =
    "frees" in blocker
      ? [blocker.frees.total, blocker.waiting_on.total]
      : [blocker.leverage, blocker.waiting_on.length];
  const since = isHeld(status) ? blocker.claimed_at : blocker.created_at;
  const state = stateOf(blocker);
  const tone = status === "unresolvable" ? "urgent" : state === STATUS_NAMES.resolved ? "good" : "";
  return (
    <div class="labels">
      <b>{project}</b>
      <span>{isHeld(status) ? `Held by ${claimed_by ?? "an agent"}` : category}</span>
      {since && <Ago time={since} />}
      <span class="badges">
        {isPast(blocker.lease_expires_at, now) && <span class="badge warn">Lease ran out</span>}
        {status !== "idle" && <span class={`badge ${tone}`}>{state}</span>}
        {isOpen(status) && waits > 0 && <span class="badge">Waits on {waits}</span>}
        {isOpen(status) && frees > 0 && <span class="badge good">Frees {frees}</span>}
        <span
          class={priority <= 2 && isOpen(status) ? "badge urgent" : "badge"}
          title={`Priority ${priority} of 5; 1 is highest`}
        >
          P{priority}
        </span>
      </span>
    </div>
  );
}

/** Two statuses cover several endings each. */
function stateOf(blocker: Props["blocker"]): string {
  const name = STATUS_NAMES[blocker.status];
  if ("frees" in blocker) return name;
  if (blocker.status === "resolved" && blocker.declined) return "Declined";
  if (blocker.status !== "superseded") return name;
  return blocker.dismissed ? "Dismissed" : blocker.superseded_by ? "Merged" : "Withdrawn";
}

export function BlockerRow({ blocker }: Props): JSX.Element {
  return (
    <li class="clickable">
      <Labels blocker={blocker} />
      <Title blocker={blocker} />
    </li>
  );
}
