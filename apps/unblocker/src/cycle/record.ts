import type { Prospect } from "../assess.ts";
import type { RunContext } from "../run-context.ts";
import type { Cycle } from "../types.ts";
import { playbooksToRun, preRead } from "./pre-read.ts";
import { decisionOf, questionFor } from "./question.ts";
import { proofOf } from "./tries.ts";

/** A cycle in which nothing has happened but the check. */
export function newCycle({ stated, subject, verdict }: Prospect): Cycle {
  const { id, handle, title, path, project, project_path, workstream, category } = stated;
  return {
    id,
    handle,
    title,
    path,
    project,
    project_path,
    workstream,
    category,
    treated_as: subject.blocker.category === category ? null : subject.blocker.category,
    outcome: "planned",
    reason: null,
    proof: null,
    actions: verdict && verdict.state !== "refused" ? ["ran its check"] : [],
    playbook: null,
    decision: decisionOf(subject),
    recurrence: null,
    handoffs: [],
    freed: [],
    learned: [],
  };
}

/** What a dry run says. */
export function plannedCycle(run: RunContext, prospect: Prospect): Cycle {
  const { verdict, runnable, withAgent } = prospect;
  const cycle = newCycle(prospect);
  // The pre-read looks through the whole catalog, and matters here only when there is a choice.
  const [first] =
    runnable.length > 1 ? playbooksToRun(prospect, preRead(run.catalog.context.store, run.view, prospect)) : runnable;
  const playbook = first?.file ?? null;
  const proof = verdict?.state === "passed" ? proofOf(verdict) : null;
  const tries = [playbook && `would run the steps of ${playbook}`, withAgent && "would ask the agent"];
  const otherwise = proof ? "would resolve it" : `would put it to the owner as ${questionFor(prospect, []).code}`;
  const planned = tries.filter((one) => typeof one === "string");
  return { ...cycle, playbook, proof, actions: [...cycle.actions, ...(planned.length > 0 ? planned : [otherwise])] };
}
