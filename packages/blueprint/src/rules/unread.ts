import type { Statement } from "../types.ts";
import { bestHit, type Rule } from "./rule.ts";

/** No test catches every way to break a binding statement, so work on its subject is at least not called aligned. */
export function subjectRule(source: Statement, terms: string[]): Rule {
  const needed = source.kind === "hard" || source.kind === "non-goal" ? 1 : 2;
  return {
    source,
    weight: "doubt",
    test: (work) => {
      if (terms.filter((term) => work.terms.has(term)).length < needed) return null;
      return bestHit(work, ({ tokens }) => {
        const token = tokens.find((one) => terms.includes(one.term));
        return token ? { token, isSure: false } : null;
      });
    },
  };
}
