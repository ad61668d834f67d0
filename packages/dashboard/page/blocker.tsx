import type { StatusBlocker } from "@blocker/render";
import { isHeld } from "@blocker/schema";
import type { JSX } from "preact";
import { Command } from "./command.tsx";
import { Facts } from "./facts.tsx";
import { Linked } from "./linked.tsx";
import { Ago } from "./time.tsx";

interface Props {
  blocker: StatusBlocker;
}

/** Everything at once, for what the owner must act on. */
export function BlockerCard({ blocker }: Props): JSX.Element {
  return (
    <li>
      <Labels blocker={blocker} />
      <h3>{blocker.title}</h3>
      <Details blocker={blocker} />
    </li>
  );
}

/** The title, which opens to show the rest. */
export function BlockerRow({ blocker }: Props): JSX.Element {
  return (
    <li>
      <details>
        <summary>
          <Labels blocker={blocker} />
          <h3>{blocker.title}</h3>
        </summary>
        <Details blocker={blocker} />
      </details>
    </li>
  );
}

function Labels({ blocker }: Props): JSX.Element {
  const { project, category, priority, status, claimed_by, frees, waiting_on } = blocker;
  const since = isHeld(status) ? blocker.claimed_at : blocker.created_at;
  return (
    <span class="labels">
      <b>{project}</b>
      <span>{isHeld(status) ? `Held by ${claimed_by ?? "an agent"}` : category}</span>
      {since && <Ago time={since} />}
      <span class="badges">
        {status === "unresolvable" && <span class="badge urgent">Escalated</span>}
        {waiting_on.total > 0 && <span class="badge">Waits on {waiting_on.total}</span>}
        {frees.total > 0 && <span class="badge frees">Frees {frees.total}</span>}
        <span class={priority <= 2 ? "badge urgent" : "badge"} title={`Priority ${priority} of 5; 1 is highest`}>
          P{priority}
        </span>
      </span>
    </span>
  );
}

function Details({ blocker }: Props): JSX.Element {
  return (
    <>
      {blocker.ask !== blocker.title && (
        <p class="ask">
          <Linked text={blocker.ask} />
        </p>
      )}
      <Facts blocker={blocker} />
      <Command text={blocker.command} />
    </>
  );
}
