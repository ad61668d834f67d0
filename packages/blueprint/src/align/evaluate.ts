import { oneLine, redactSecrets } from "@blocker/schema";
import { readWork } from "../rules/reading.ts";
import type { Reading } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import type { Citation, Clash, Evaluation, Work } from "../types.ts";
import { citationOf, distinct, placeOf, reasonOf } from "./citation.ts";
import { clashesOf } from "./clashes.ts";
import { serves, unexplainedIn } from "./goals.ts";

type Ruling = Pick<Evaluation, "result" | "confidence" | "recommendation">;
type Verdict = Ruling & Pick<Evaluation, "citations" | "reasoning">;

const MOST_NAMED = 3;
const ALIGNED: Ruling = { result: "ALIGNED", confidence: "MEDIUM", recommendation: "PROCEED" };
const ADVISED: Ruling = { result: "MINOR_DRIFT", confidence: "MEDIUM", recommendation: "PROCEED_WITH_MODIFICATIONS" };
export const UNDECIDED: Ruling = { result: "MINOR_DRIFT", confidence: "LOW", recommendation: "DEFER" };

/**
 * Judges work by the words that it shares with the blueprint. With no evidence either way it defers.
 *
 * @example evaluate({ id: "WO-1", title: "Add a jQuery date picker" }, rulebookOf(blueprint)).result // "MISALIGNED"
 */
export function evaluate(work: Work, rulebook: Rulebook): Evaluation {
  const reading = readWork(work, rulebook.cache);
  const { clashes, upheld } = clashesOf(reading, rulebook);
  const goals = rulebook.goals
    .filter(({ terms }) => serves(reading, terms))
    .map(({ statement }) => citationOf(statement));
  const verdict = clashes.length > 0 ? verdictAgainst(clashes, goals) : verdictOn(reading, goals, upheld, rulebook);
  return { id: work.id, title: oneLine(redactSecrets(work.title)), ...verdict, goals, clashes };
}

function verdictAgainst(clashes: Clash[], goals: Citation[]): Verdict {
  const weight = clashes[0]?.weight;
  const gravest = clashes.filter((clash) => clash.weight === weight);
  const citations = distinct([...gravest, ...goals]);
  const reasoning = [...gravest.slice(0, MOST_NAMED).map(reasonOf), purposeOf(goals)];
  if (weight === "advisory") return { ...ADVISED, citations, reasoning };
  if (weight === "doubt")
    return { ...UNDECIDED, citations, reasoning: [...reasoning, "The words alone do not settle it."] };
  return {
    result: "MISALIGNED",
    confidence: gravest.some(({ exact }) => exact) ? "HIGH" : "MEDIUM",
    recommendation: gravest.every(({ part }) => part === "criteria") ? "PROCEED_WITH_MODIFICATIONS" : "REJECT",
    citations,
    reasoning,
  };
}

/** For work that no rule speaks against. */
function verdictOn(reading: Reading, goals: Citation[], upheld: Citation[], rulebook: Rulebook): Verdict {
  const citations = [...upheld, ...goals];
  if (citations.length === 0) {
    const reasoning = [purposeOf(goals), "No rule speaks against it either, so the blueprint gives no evidence."];
    // A vision with no list of goals says what it is for in its opening.
    const { goals: stated, blueprint } = rulebook;
    const purpose = stated.length > 0 ? stated.map(({ statement }) => statement) : blueprint.statements.slice(0, 1);
    return { ...UNDECIDED, citations: purpose.map(citationOf), reasoning };
  }
  const merits = [
    ...(upheld.length > 0 ? [`It gets rid of what ${placesOf(upheld)} ruled out.`] : []),
    ...(goals.length > 0 ? [purposeOf(goals)] : []),
  ];
  const unexplained = unexplainedIn(reading, rulebook, upheld.length > 0).slice(0, MOST_NAMED);
  if (unexplained.length > 0) {
    const words = redactSecrets(unexplained.map((word) => `"${word}"`).join(", "));
    return { ...UNDECIDED, citations, reasoning: [...merits, `It also says ${words}, which the goals do not settle.`] };
  }
  const clean = "Nothing in it goes against a non-goal, constraint, decision or principle.";
  return { ...ALIGNED, citations, reasoning: [...merits, clean] };
}

function purposeOf(goals: Citation[]): string {
  return goals.length > 0 ? `It contributes to ${placesOf(goals)}.` : "It shares too few words with any goal.";
}

function placesOf(citations: Citation[]): string {
  return citations.slice(0, MOST_NAMED).map(placeOf).join(" and ");
}
