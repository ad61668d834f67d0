import { redactSecrets, truncate } from "@blocker/schema";
import { isNegative } from "../language/clauses.ts";
import type { Hit, Reading } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import type { Citation, Clash, Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { PREPOSITIONS } from "../vocabulary/words.ts";
import { citationOf } from "./citation.ts";
import { type Finding, findingsOn } from "./findings.ts";

const RANKS: Record<Weight, number> = { conflict: 0, advisory: 1, doubt: 2 };
const PARTS = ["title", "scope", "criteria"];
const LONGEST_EVIDENCE = 200;

/** The worst that each statement has against the work, gravest first, and the statements that the work upholds. */
export function clashesOf(work: Reading, rulebook: Rulebook): { clashes: Clash[]; upheld: Citation[] } {
  const mayUphold = work.title.some(isNegative);
  const upholding = rulebook.rules.filter((rule) => mayUphold && rule.weight === "conflict" && rule.isUpheldBy?.(work));
  const upheld = new Set(upholding.map(({ source }) => source));
  const worst = new Map<Statement, Clash>();
  for (const finding of findingsOn(work, rulebook, upheld)) {
    const known = worst.get(finding.source);
    const clash = clashOf(finding);
    if (!known || byGravity(clash, known) < 0) worst.set(finding.source, clash);
  }
  // Work that carries a rule out is bound to have its words.
  for (const source of upheld) if (worst.get(source)?.weight === "doubt") worst.delete(source);
  return { clashes: [...worst.values()].sort(byGravity), upheld: [...upheld].map(citationOf) };
}

function clashOf({ source, hit, weight, exact }: Finding): Clash {
  return {
    ...citationOf(source),
    kind: source.kind,
    weight,
    exact,
    part: hit.sentence.part,
    evidence: truncate(redactSecrets(hit.sentence.text), LONGEST_EVIDENCE),
    isPurpose: isPurpose(hit, source),
  };
}

function byGravity(a: Clash, b: Clash): number {
  return (
    RANKS[a.weight] - RANKS[b.weight] ||
    PARTS.indexOf(a.part) - PARTS.indexOf(b.part) ||
    Number(b.isPurpose) - Number(a.isPurpose) ||
    Number(b.exact) - Number(a.exact)
  );
}

/** React is the purpose of "React component library", but only the means of "Settings page in React". */
function isPurpose({ sentence: { part, tokens }, token }: Hit, { kind }: Statement): boolean {
  if (part !== "title" || token?.stance !== "adds") return false;
  if (token.product) {
    return tokens.every(
      ({ term, product, word }) => !term || product || /^v?\d/.test(word) || lexicon().plumbing.has(term),
    );
  }
  const isMeans = tokens
    .slice(0, tokens.indexOf(token))
    .some(({ word }) => word === "using" || (PREPOSITIONS.has(word) && word !== "for"));
  return !isMeans && (kind === "non-goal" || kind === "change" || kind === "passage");
}
