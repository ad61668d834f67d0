import { oneLine, redactSecrets, truncate, words } from "@blocker/schema";
import type { Blueprint, Citation, Clash, Documents, Evaluation, Result, Statement } from "../types.ts";
import { distinct } from "./citation.ts";
import { UNDECIDED } from "./evaluate.ts";

/** What a model says that it read. */
export interface ClaimedCitation {
  file: string;
  line: number;
  quote: string;
}

/** A model's judgment of one piece of work, or its answer to a question, with its citations found in the files. */
export interface Opinion {
  id: string;
  result: Result;
  reasoning: string;
  citations: Ground[];
}

/** A citation, and the kind of statement that it is in. */
type Ground = Citation & Pick<Clash, "kind">;

/** How many lines a quotation may be wrapped over. */
const SPAN = 6;
const FEWEST_WORDS = 2;
const LONGEST_TEXT = 1000;

/**
 * Finds each quotation in its file, whatever its markup, and gives it the line on which it really starts.
 * Null when there is none, or when one is not there.
 */
export function verifyCitations(
  claimed: ClaimedCitation[],
  documents: Documents,
  { statements }: Blueprint,
): Ground[] | null {
  const statementAt = (file: string, line: number): Statement | undefined =>
    statements.findLast((one) => one.file === file && one.line <= line);
  const verified = claimed.flatMap(({ file, line, quote }) => {
    const text = Object.values(documents).find((document) => document.file === file)?.text;
    const found = text === undefined ? [] : linesQuoted(text, quote);
    const [nearest] = found.sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
    if (nearest === undefined) return [];
    return { id: statementAt(file, nearest)?.id ?? `${file}:${nearest}`, file, line: nearest, quote: modelText(quote) };
  });
  if (verified.length === 0 || verified.length < claimed.length) return null;
  return distinct(verified).map((one) => ({ ...one, kind: statementAt(one.file, one.line)?.kind ?? "passage" }));
}

export function modelText(text: string): string {
  return truncate(oneLine(redactSecrets(text)), LONGEST_TEXT);
}

function linesQuoted(text: string, quote: string): number[] {
  const quoted = words(quote);
  if (quoted.length < FEWEST_WORDS) return [];
  const lines = redactSecrets(text)
    .split("\n")
    .map((line) => words(line).join(" "));
  return lines.flatMap((line, index) => {
    const start = ` ${lines
      .slice(index, index + SPAN)
      .filter(Boolean)
      .join(" ")} `.indexOf(` ${quoted.join(" ")} `);
    return line && start >= 0 && start < line.length ? index + 1 : [];
  });
}

/**
 * A model may find what the words did not, and settle what they left open. It cannot clear a conflict,
 * since the work's own text may have talked it into that: the two then disagree, and a person decides.
 */
export function withOpinion(evaluation: Evaluation, opinion: Opinion | undefined): Evaluation {
  if (!opinion) return evaluation;
  const said = `The model finds it ${opinion.result}: ${opinion.reasoning}`;
  const rested = evaluation.clashes.length > 0 || evaluation.goals.length > 0 ? evaluation.citations : [];
  const merged = {
    ...evaluation,
    citations: distinct([...opinion.citations, ...rested]),
    reasoning: [...evaluation.reasoning.slice(0, 4), said],
  };
  if (evaluation.result === opinion.result && evaluation.confidence !== "LOW") return { ...merged, confidence: "HIGH" };
  if (evaluation.clashes.some(({ exact, weight }) => exact && weight === "conflict")) return merged;
  if (evaluation.result === "MISALIGNED") return { ...merged, ...UNDECIDED };
  if (opinion.result === "ALIGNED" && evaluation.clashes[0]?.weight === "advisory") return merged;
  const recommendation = (
    { ALIGNED: "PROCEED", MINOR_DRIFT: "PROCEED_WITH_MODIFICATIONS", MISALIGNED: "REJECT" } as const
  )[opinion.result];
  const settled = { ...merged, result: opinion.result, confidence: "MEDIUM", recommendation } as const;
  if (opinion.result !== "MISALIGNED") return settled;
  const found = opinion.citations.map(
    (ground): Clash => ({
      ...ground,
      weight: "conflict",
      exact: false,
      part: "title",
      evidence: evaluation.title,
      isPurpose: false,
    }),
  );
  return { ...settled, clashes: [...found, ...evaluation.clashes], reasoning: [said] };
}
