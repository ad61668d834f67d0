import { groupBy } from "@blocker/schema";
import { placeOf } from "../align/citation.ts";
import type { Evaluation } from "../types.ts";
import { type BlueprintStatus, type Concern, concern } from "./status.ts";

/** Work with no evidence either way is not counted as drift, unless nothing is known to be aligned. */
export function scoreOf(evaluations: Evaluation[]): BlueprintStatus["alignment_score"] {
  const misaligned = evaluations.filter(({ result }) => result === "MISALIGNED").length;
  if (misaligned > 0) return misaligned * 2 > evaluations.length ? "misaligned" : "major-drift";
  const isUnknown = evaluations.length > 0 && evaluations.every(({ result }) => result !== "ALIGNED");
  return isUnknown || evaluations.some(({ clashes }) => clashes[0]?.weight === "advisory") ? "minor-drift" : "aligned";
}

/** One concern for each rule that open work breaks. */
export function driftConcerns(evaluations: Evaluation[]): Concern[] {
  const breaches = evaluations.flatMap(({ id, clashes: [clash] }) =>
    clash && clash.weight !== "doubt" ? { id, clash } : [],
  );
  return [...groupBy(breaches, ({ clash }) => `drift:${clash.id}`)].flatMap(([key, group]) => {
    const { clash } = group[0] ?? {};
    if (!clash) return [];
    const text = `Open work goes against ${placeOf(clash)}: "${clash.quote}"`;
    return concern(
      key,
      clash.weight === "conflict" ? "medium" : "low",
      text,
      group.map(({ id }) => id),
    );
  });
}

/** Whether a concern says nothing new. A pile that merely grows is the same concern; newly drifting work is not. */
export function isRecorded({ key, severity, affected_wos }: Concern, recorded: Concern[]): boolean {
  const known = recorded.find((other) => other.key === key && other.severity === severity);
  return known !== undefined && (!key.startsWith("drift:") || known.affected_wos.join() === affected_wos.join());
}
