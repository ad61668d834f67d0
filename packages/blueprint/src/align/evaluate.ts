import { oneLine, redactSecrets } from "@blocker/schema";
import { readWork } from "../rules/reading.ts";
import type { Reading } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import type { Citation, Clash, Evaluation, Work } from "../types.ts";
import { citationOf, distinct, placeOf } from "./citation.ts";
import { clashesOf } from "./clashes.ts";
import { serves, strangersIn, unexplainedIn } from "./goals.ts";

type Verdict = Pick<Evaluation, "result" | "confidence" | "recommendation" | "citations" | "reasoning">;

const MOST_NAMED = 3;
const UNDECIDED = { result: "MINOR_DRIFT", confidence: "LOW", recommendation: "DEFER" } as const;

/**
 * Judges work by the words that it shares with the blueprint. With no evidence either way it defers.
 *
 * @example evaluate({ id: "WO-1", title: "Add a jQuery date picker" }, rulebookOf(blueprint)).result // "MISALIGNED"
 */
export function evaluate(work: Work, rulebook: Rulebook): Evaluation {
  const reading = readWork(work, rulebook.cache);
  const clashes = clashesOf(reading, rulebook.rules);
  const goals = rulebook.goals
    .filter(({ terms }) => serves(reading, terms))
    .map(({ statement }) => citationOf(statement));
  const verdict = verdictOn(reading, clashes, goals, rulebook);
  return { id: work.id, title: oneLine(redactSecrets(work.title)), ...verdict, goals, clashes };
}

function verdictOn(reading: Reading, clashes: Clash[], goals: Citation[], rulebook: Rulebook): Verdict {
  const weight = clashes[0]?.weight;
  const gravest = clashes.filter((clash) => clash.weight === weight);
  const citations = distinct([...gravest, ...goals]);
  const purpose =
    goals.length > 0
      ? `It contributes to ${goals.slice(0, MOST_NAMED).map(placeOf).join(" and ")}.`
      : "It shares too few words with any goal.";
  const reasoning = [...gravest.slice(0, MOST_NAMED).map(reasonOf), purpose];
  if (weight === "conflict") {
    const isMendable = gravest.every(({ part }) => part === "criteria");
    const confidence = gravest.some(({ exact }) => exact) ? "HIGH" : "MEDIUM";
    return {
      result: "MISALIGNED",
      confidence,
      recommendation: isMendable ? "PROCEED_WITH_MODIFICATIONS" : "REJECT",
      citations,
      reasoning,
    };
  }
  if (weight === "advisory") {
    return {
      result: "MINOR_DRIFT",
      confidence: "MEDIUM",
      recommendation: "PROCEED_WITH_MODIFICATIONS",
      citations,
      reasoning,
    };
  }
  if (weight === "doubt")
    return { ...UNDECIDED, citations, reasoning: [...reasoning, "The words alone do not settle it."] };
  if (goals.length === 0) {
    const compared = rulebook.goals.map(({ statement }) => citationOf(statement));
    return {
      ...UNDECIDED,
      citations: compared,
      reasoning: [purpose, "No rule speaks against it either, so the blueprint gives no evidence."],
    };
  }
  const strangers = [...new Set([...strangersIn(reading, rulebook.familiar), ...unexplainedIn(reading, rulebook)])];
  if (strangers.length > 0) {
    const names = redactSecrets(
      strangers
        .slice(0, MOST_NAMED)
        .map((name) => `"${name}"`)
        .join(", "),
    );
    return {
      ...UNDECIDED,
      citations,
      reasoning: [purpose, `It also brings in ${names}, of which no goal speaks.`],
    };
  }
  const clean = "Nothing in it matches a non-goal, constraint, decision or principle.";
  return { result: "ALIGNED", confidence: "MEDIUM", recommendation: "PROCEED", citations, reasoning: [purpose, clean] };
}

export function reasonOf(clash: Clash): string {
  const verb = { conflict: "conflicts with", advisory: "goes against", doubt: "comes close to" }[clash.weight];
  return `"${withoutStop(clash.evidence)}" ${verb} ${placeOf(clash)}: "${withoutStop(clash.quote)}".`;
}

export function withoutStop(text: string): string {
  return text.replace(/\.$/, "");
}
