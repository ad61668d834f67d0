import type { Hit, Reading } from "../rules/rule.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import type { Statement, Weight } from "../types.ts";
import { weigh } from "../weighing/weigh.ts";

/** One place where work meets a statement. */
export interface Finding {
  source: Statement;
  hit: Hit;
  weight: Weight;
  exact: boolean;
}

/**
 * Puts work to every test. A statement in prose is then weighed as a whole, which may leave a sure hit a doubt, or find a
 * conflict that no test was sure of, unless the work upholds the statement.
 */
export function findingsOn(
  work: Reading,
  { rules, gists, setting }: Rulebook,
  upheld: ReadonlySet<Statement>,
): Finding[] {
  const findings: Finding[] = [];
  const met = new Set<Statement>();
  const evidence = new Map<Statement, Hit[]>();
  for (const { source, weight, isExact = false, isDecisive, test } of rules) {
    const hit = weight === "doubt" && met.has(source) ? null : test(work);
    if (!hit || (!hit.isSure && weight !== "conflict")) continue;
    met.add(source);
    if (weight === "conflict" && !(isDecisive && hit.isSure) && gists.has(source))
      evidence.set(source, [...(evidence.get(source) ?? []), hit]);
    else findings.push({ source, hit, weight: hit.isSure ? weight : "doubt", exact: isExact && hit.isSure });
  }
  const broken = weigh(work, [...gists.values()], evidence, setting);
  for (const [source, hits] of evidence) {
    for (const hit of hits)
      findings.push({ source, hit, weight: hit.isSure && broken.has(source) ? "conflict" : "doubt", exact: false });
  }
  for (const [source, hit] of broken)
    if (!upheld.has(source)) findings.push({ source, hit, weight: "conflict", exact: false });
  return findings;
}
