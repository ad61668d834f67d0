import { page as markdownPage, text as markdownText } from "@blocker/render";
import type { Answer } from "../align/answer.ts";
import { placeOf, withoutStop } from "../align/citation.ts";
import { goalsOf } from "../rules/subject.ts";
import type { Blueprint, Clash, Evaluation, StatementKind } from "../types.ts";

export function renderEvaluation(evaluation: Evaluation, blueprint: Blueprint): string {
  const { id, result, confidence, recommendation, goals, clashes, reasoning } = evaluation;
  const allGoals = goalsOf(blueprint);
  const named = (served: boolean): string =>
    markdownText(
      allGoals
        .filter((goal) => goals.some((one) => one.id === goal.id) === served)
        .map((goal) => `${goal.id} (${withoutStop(goal.title)})`)
        .join("; "),
    ) || "none";
  const certain = clashes.filter(({ weight }) => weight !== "doubt");
  const check = (kinds: StatementKind[], passed: string, failed: string): string => {
    const found = certain.filter(({ kind }) => kinds.includes(kind));
    return found.length > 0 ? `${failed} with ${markdownText(found.map(cited).join("; "))}` : passed;
  };
  const changes = certain.map(
    (clash) => `- Change "${markdownText(withoutStop(clash.evidence))}" so that it keeps to ${markdownText(clash.id)}.`,
  );
  return markdownPage(
    `## Alignment Evaluation: ${markdownText(id)}`,
    `**Result**: ${result}\n**Confidence**: ${confidence}`,
    `### Goal Mapping\n- Contributes to: ${named(true)}\n- No contribution to: ${named(false)}`,
    [
      "### Constraint Check",
      `- Hard constraints: ${check(["hard"], "PASS", "FAIL")}`,
      `- Soft constraints: ${check(["soft", "gate", "principle"], "PASS", "ADVISORY")}`,
      `- Architecture: ${check(["adr", "stack"], "COMPATIBLE", "INCOMPATIBLE")}`,
      `- Non-goals: ${check(["non-goal"], "PASS", "FAIL")}`,
      `- Rest of the blueprint: ${check(["passage", "goal", "change"], "COMPATIBLE", "INCOMPATIBLE")}`,
    ].join("\n"),
    `### Reasoning\n${markdownText(reasoning.join(" "))}`,
    ["### Recommendation", recommendation, ...(recommendation === "PROCEED_WITH_MODIFICATIONS" ? changes : [])].join(
      "\n",
    ),
  );
}

function cited(clash: Clash): string {
  return `${placeOf(clash)}: ${withoutStop(clash.quote)}`;
}

export function renderAnswer({ question, citations, answer, implications, action }: Answer): string {
  return markdownPage(
    "## Strategic Answer",
    `**Question**: ${markdownText(question)}\n**Context**: ${markdownText(citations.map(placeOf).join(", ")) || "none"}`,
    `### Answer\n${markdownText(answer)}`,
    `### Implications\n${markdownText(implications)}`,
    `### Recommended Action\n${markdownText(action)}`,
  );
}
