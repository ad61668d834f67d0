import { says } from "../language/tokens.ts";
import type { Statement } from "../types.ts";
import { bestHit, type Rule } from "./rule.ts";

/** For a binding statement that gives no test of its own: work on its subject is at least not called aligned. */
export function subjectRule(source: Statement, terms: string[]): Rule {
  const needed = source.kind === "hard" ? 1 : 2;
  return {
    source,
    weight: "doubt",
    test: (work) => {
      if (terms.filter((term) => work.terms.has(term)).length < needed) return null;
      return bestHit(work, ({ tokens }) => {
        const token = tokens.find((one) => terms.some((term) => says(one, term)));
        return token ? { token, isSure: false } : null;
      });
    },
  };
}
