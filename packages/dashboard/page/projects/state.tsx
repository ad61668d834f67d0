import { DOUBTS, type StatusProject } from "@blocker/render";
import { type BlueprintHealth, DAY_MS } from "@blocker/schema";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { FeedContext } from "../data/feed.ts";
import { figure } from "../parts/figure.ts";
import { hrefOf } from "../route.ts";

const TRUSTED_FOR_MS = 7 * DAY_MS;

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
  const age = useContext(FeedContext).now - Date.parse(health.checked_at ?? "");
  const isOutdated = health.state === "aligned" && age > TRUSTED_FOR_MS;
  const [label, tone] = isOutdated ? ["Check overdue", "warn"] : BLUEPRINT_STATES[health.state];
  return (
    <span class={`badge ${tone}`} title="The state of its blueprint">
      {label}
    </span>
  );
}
