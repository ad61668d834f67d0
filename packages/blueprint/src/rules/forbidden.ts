import picomatch from "picomatch";
import { isNegative } from "../language/clauses.ts";
import { type Token, tokensOf } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { bestHit, type Rule } from "./rule.ts";

/** Matching takes time to the power of this. */
const MAX_WILDCARDS = 3;

/** The rule for one entry of a `Forbids:` list: a term in any of its word forms, or a path or glob. */
export function forbiddenRule(entry: string, source: Statement, weight: Weight): Rule {
  const wanted = tokensOf(entry);
  const isPath = /[/*]/.test(entry) || (wanted.length === 1 && wanted[0]?.isPath === true);
  const isAt = isPath && !entry.includes(" ") ? pathMatcher(entry) : termMatcher(wanted);
  return {
    source,
    weight,
    isExact: true,
    test: (work) => {
      if (!work.hasPaths && wanted.some(({ term, isPath }) => isPath || (term && !work.terms.has(term)))) return null;
      const isCleanUp = work.title.some((token, index) => token.stance === "removes" && isAt(work.title, index));
      return bestHit(work, ({ tokens, part }) => {
        const found = tokens.filter((_, index) => isAt(tokens, index));
        const token = found.find(({ stance }) => stance === "adds" && (part === "title" || !isCleanUp));
        // Deleting a file may be what a rule wants, or the very change that it forbids.
        const near = found.find((one) =>
          one.stance === "removes" ? isPath : !isNegative(one) && !one.cue && !isCleanUp,
        );
        return token || near ? { token: token ?? near ?? null, isSure: token !== undefined } : null;
      });
    },
  };
}

type Matcher = (tokens: Token[], index: number) => boolean;

function termMatcher(wanted: Token[]): Matcher {
  const keyOf = (token: Token | undefined): string | undefined => token && (token.term || token.word);
  const keys = wanted.filter(({ word }) => word !== "(" && word !== ")").map(keyOf);
  const isInPath = (token: Token | undefined): boolean =>
    token?.isPath === true && token.word.split(/[/.@-]/).includes(wanted[0]?.word ?? "");
  return (tokens, index) =>
    keys.length > 0 &&
    (keys.every((key, offset) => keyOf(tokens[index + offset]) === key) ||
      (keys.length === 1 && isInPath(tokens[index])));
}

/** As in .gitignore, a folder covers all that is in it. Work names files loosely, so a glob may start at any depth. */
function pathMatcher(entry: string): Matcher {
  const glob = entry.toLowerCase().replace(/^(?:\*\*|\.)?\/|\/(?:\*\*)?$/g, "") || "**";
  const isPlain = glob.split(/\*+/).length - 1 > MAX_WILDCARDS;
  const matches = isPlain
    ? (path: string) => path === glob
    : picomatch([`**/${glob}`, `**/${glob}/**`], { dot: true, noextglob: true, nobracket: true, nonegate: true });
  return (tokens, index) => {
    const token = tokens[index];
    return token?.isPath === true && matches(token.word.replace(/^\.?\/|\/$/g, ""));
  };
}
