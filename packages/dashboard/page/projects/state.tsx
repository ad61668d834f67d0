import { DOUBTS, type StatusProject } from "@blocker/render";
import type { BlueprintHealth } from "@blocker/schema";
import type { JSX } from "preact";
import { figure } from "../parts/figure.ts";
import { hrefOf } from "../route.ts";

const BLUEPRINT_STATES: Record<BlueprintHealth["state"], [label: string, tone: string]> = {
  aligned: ["Aligned", "good"],
  "minor-drift": ["Minor drift", "warn"],
  "major-drift": ["Major drift", "urgent"],
  misaligned: ["Misaligned", "urgent"],
  pivoting: ["Pivoting", "warn"],
  unreadable: ["Unreadable", "urgent"],
};

export function stateOf({ state, open }: StatusProject): string {
  return DOUBTS[state] ?? (open > 0 ? `${figure(open)} open` : "clean");
}

export function ProjectLink({ project: { name, path, state } }: { project: StatusProject }): JSX.Element {
  const tone = state === "clean" ? "good" : state === "blocked" ? "urgent" : "unsure";
  return (
    <a class={`dot ${tone}`} href={hrefOf({ view: "blockers", project: name })} title={path} data-stop>
      {name}
    </a>
  );
}

export function BlueprintBadge({ health }: { health: BlueprintHealth }): JSX.Element {
  const [label, tone] = BLUEPRINT_STATES[health.state];
  return (
    <span class={`badge ${tone}`} title="The state of its blueprint">
      {label}
    </span>
  );
}
