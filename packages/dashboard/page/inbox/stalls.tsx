import type { StatusPatrol, StatusStall } from "@blocker/render";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { FeedContext } from "../data/feed.ts";
import { isPast } from "../doubts.ts";
import { RestIn, Rows, Section } from "../parts/section.tsx";
import { Ago } from "../parts/time.tsx";

const CLASS_NAMES: Record<StatusStall["class"], string> = {
  "handoff-break": "Broken handoff",
  "red-proof": "Failed review",
  "supervision-dark": "Gone silent",
  "retry-exhausted": "Out of retries",
  "false-blocker": "False blocker",
  "motion-without-advancement": "Going in circles",
  "cannot-run": "Cannot run",
  "no-card": "Nobody's job",
};

export function Stalls({ patrol }: { patrol: StatusPatrol | null }): JSX.Element {
  const { now } = useContext(FeedContext);
  if (!patrol) {
    return (
      <Section title="Stalls">
        <p class="box empty">
          Not known until <code>blocker patrol</code> has run.
        </p>
      </Section>
    );
  }
  const { stalls, ran_at, due_by, problems } = patrol;
  const isSure = !isPast(due_by, now) && problems.total === 0;
  const when = (
    <span class="small muted">
      Patrolled <Ago time={ran_at} />
    </span>
  );
  return (
    <Section title="Stalls" count={stalls.total || undefined} aside={when}>
      {stalls.total === 0 ? (
        <p class="box empty">
          {isSure ? "The patrol found none." : "Not known: the patrol is overdue or met problems."}
        </p>
      ) : (
        <Rows list={stalls} first={3} rest={<RestIn command="blocker patrol" />}>
          {(stall) => <Stall key={stall.key} stall={stall} />}
        </Rows>
      )}
    </Section>
  );
}

function Stall({ stall }: { stall: StatusStall }): JSX.Element {
  const { class: kind, title, projects, since, evidence, repair, needs_owner } = stall;
  return (
    <li>
      <div class="labels">
        {projects.length > 0 && <b>{projects.join(", ")}</b>}
        {since && <Ago time={since} />}
        <span class="badges">
          <span class={needs_owner ? "badge urgent" : "badge warn"}>{CLASS_NAMES[kind]}</span>
        </span>
      </div>
      <h3>{title}</h3>
      <p class="small muted">{evidence}</p>
      <p class="small">
        <b>{needs_owner ? "Needs you:" : "Repair:"}</b> {repair}
      </p>
    </li>
  );
}
