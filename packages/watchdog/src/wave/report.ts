import { page, section, text } from "@blocker/render";
import { timestamp } from "@blocker/schema";
import type { BlockingEdge, NodeDiagnosis, WaveDiagnosis } from "./types.ts";

export function edgeText({ waiter, artifact, producer }: BlockingEdge): string {
  return `${waiter ?? "the dispatcher"} waits on ${artifact}, produced by ${producer ?? "no node"}`;
}

/** A node's action, or why it has none. */
export function actionText({ id, root, action }: NodeDiagnosis, cycles: WaveDiagnosis["cycles"]): string {
  if (action) return action;
  if (root !== id) return `None of its own: it clears with ${root}.`;
  return cycles.some((cycle) => cycle.includes(id))
    ? "Withheld: no single step clears a cycle."
    : "Withheld: its cause is unresolved.";
}

export function renderWaveReport({ verdict, nodes, cycles }: WaveDiagnosis, now: number): string {
  const stalled = nodes.filter(({ progressing }) => !progressing);
  const line = ({ id, state, evidence }: NodeDiagnosis): string => `- Node ${text(id)} (${state}): ${text(evidence)}`;
  const entry = (node: NodeDiagnosis): string =>
    section(`### Node ${text(node.id)}: ${node.cause}`, [
      `- State: ${node.state}`,
      `- Root: ${text(node.root ?? node.id)}`,
      `- Evidence: ${text(node.evidence)}`,
      `- Blocking edge: ${node.blocking_edge ? text(edgeText(node.blocking_edge)) : "none"}`,
      `- Clearing action: ${text(actionText(node, cycles))}`,
    ]);
  return page(
    "# Wave stall report",
    `Verdict: **${verdict}** at ${timestamp(now)}. Not progressing: ${stalled.length} of ${nodes.length}.`,
    "Actions are recorded here and none was carried out. No instruction to carry one out has been given.",
    cycles.length > 0 &&
      section(
        "## Cycles",
        cycles.map(
          (cycle) =>
            `- Handed off to \`schedule-dependency-waves\`, to order the edges anew: ${text(cycle.join(", "))}`,
        ),
      ),
    "## Not progressing",
    ...stalled.map(entry),
    section("## Progressing", nodes.filter(({ progressing }) => progressing).map(line)),
  );
}
