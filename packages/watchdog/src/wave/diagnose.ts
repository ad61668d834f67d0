import { findTangles } from "@blocker/linker";
import { listed } from "../wording.ts";
import { ownCause, unconsumed } from "./causes.ts";
import { Edges } from "./edges.ts";
import { type Status, statusOf } from "./status.ts";
import type { NodeDiagnosis, Verdict, Wave, WaveDiagnosis } from "./types.ts";

/**
 * Gives each node that is not progressing exactly one cause. IDs must be unique.
 *
 * @example
 * diagnoseWave({ window: 600_000, nodes: [{ id: "api", state: "exited" }] }, now).nodes[0].cause; // "dead-worker"
 */
export function diagnoseWave({ window, nodes }: Wave, now: number): WaveDiagnosis {
  const statuses = nodes.map((node) => statusOf(node, now - window));
  const edges = new Edges(statuses);
  const lawful = edges.lawfulWaiters();
  const verdicts = new Map<Status, Verdict>();
  const stuck = statuses.filter((one) => !one.isWorking && one.state !== "completed" && !lawful.has(one));

  const cycles = loopsAmong(stuck, edges, lawful);
  for (const cycle of cycles) {
    const members = new Set(cycle);
    const why = `It is in a loop of waits: ${listed(cycle.map(({ node }) => node.id))}.`;
    for (const one of cycle) {
      const blocking_edge = edges.edgeTo(one, (producer) => members.has(producer));
      verdicts.set(one, { cause: "unresolved", root: one.node.id, blocking_edge, action: null, why });
    }
  }
  for (const one of stuck) {
    const verdict = verdicts.get(one) ?? ownCause(one, edges, now + window);
    if (verdict) verdicts.set(one, verdict);
  }
  const idle = new Set(stuck.filter((one) => !verdicts.has(one) && edges.missingInputs(one).length === 0));
  for (const one of statuses) {
    const verdict = one.state === "completed" ? unconsumed(one, edges, idle) : null;
    if (verdict) verdicts.set(one, verdict);
  }
  for (const one of idle) {
    if (edges.edgeTo(one, (producer) => verdicts.has(producer) && producer.state === "completed")) continue;
    const why = "It waits on nothing that is missing, and nothing says why it stopped.";
    verdicts.set(one, {
      cause: "unresolved",
      root: one.node.id,
      blocking_edge: edges.edgeFrom(one),
      action: null,
      why,
    });
  }
  passOn(verdicts, new Set(stuck), edges, lawful);

  return {
    verdict: cycles.length > 0 ? "cycle" : verdicts.size > 0 ? "stalled" : "progressing",
    nodes: statuses.map((one) => diagnosisOf(one, verdicts.get(one), lawful.has(one) ? edges.missingInputs(one) : [])),
    cycles: cycles.map((cycle) => cycle.map(({ node }) => node.id)),
  };
}

function loopsAmong(stuck: Status[], edges: Edges, lawful: ReadonlySet<Status>): Status[][] {
  const waiting = new Map(
    stuck.filter((one) => one.state !== "exited" && !one.isUnreadable).map((one) => [one.node.id, one]),
  );
  const upstreamOf = (id: string): string[] =>
    edges
      .blockedInputs(waiting.get(id) as Status, lawful)
      .flatMap((artifact) => edges.producersOf(artifact).map(({ node }) => node.id))
      .filter((producer) => waiting.has(producer));
  return findTangles([...waiting.keys()], upstreamOf).map((ids) => ids.map((id) => waiting.get(id) as Status));
}

/** A node that waits on a stalled one takes its cause and root. The map grows while it is walked. */
function passOn(
  verdicts: Map<Status, Verdict>,
  stuck: ReadonlySet<Status>,
  edges: Edges,
  lawful: ReadonlySet<Status>,
): void {
  for (const [producer, { cause, root }] of verdicts) {
    for (const { waiter, artifact } of edges.waitsFor(producer)) {
      if (!stuck.has(waiter) || verdicts.has(waiter)) continue;
      const isTheObstacle =
        producer.state === "completed" ? edges.missingInputs(waiter).length === 0 : edges.isBlocked(artifact, lawful);
      if (!isTheObstacle) continue;
      const blocking_edge = { waiter: waiter.node.id, artifact, producer: producer.node.id };
      verdicts.set(waiter, {
        cause,
        root,
        blocking_edge,
        action: null,
        why: `It waits on ${artifact} from ${producer.node.id}, which is stalled.`,
      });
    }
  }
}

function diagnosisOf(
  { node, state, evidence }: Status,
  verdict: Verdict | undefined,
  awaited: string[],
): NodeDiagnosis {
  const { cause = null, root = null, blocking_edge = null, action = null } = verdict ?? {};
  const why = verdict?.why ?? (awaited.length > 0 ? `It waits on ${listed(awaited)}, which is being worked on.` : "");
  return {
    id: node.id,
    state,
    progressing: !verdict,
    cause,
    root,
    evidence: `${evidence} ${why}`.trim(),
    blocking_edge,
    action,
  };
}
