import type { Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { bestHit, type Rule } from "./rule.ts";

const PROMISING = /^(?:supports?|supported|compatible|runs?|works?|builds?|compiles?|minimum|later|newer)$/;
const RAISING = /^(?:requires?|minimum|raise|msrv)$/;
const VERSION = /^v?\d[\d.]*\+?$/;

/** "Supports Python 3.9" is broken by "require Python 3.11" and "drop Python 3.9", but not by testing on it. */
export function versionsIn(stated: Token[], source: Statement, weight: Weight): Rule[] {
  if (!stated.some(({ word }) => PROMISING.test(word))) return [];
  return stated.flatMap(({ term, product, isName, stance }, at): Rule[] => {
    const oldest = versionAfter(stated, at);
    if (!oldest || stance !== "adds" || !(product || isName)) return [];
    const isNewer = (token: Token, index: number, tokens: Token[]): boolean =>
      token.term === term && token.stance === "adds" && isLater(versionAfter(tokens, index), oldest);
    /** The token at which a text drops a version, of those that `counts`. */
    const dropped = (tokens: Token[], counts: (version: number[]) => boolean): Token | undefined =>
      tokens.find((token, index) => {
        const version = token.term === term && token.stance === "removes" && versionAfter(tokens, index);
        return version && counts(version);
      });
    const test: Rule["test"] = (work) =>
      work.terms.has(term)
        ? bestHit(work, ({ tokens }) => {
            const promised = dropped(tokens, (version) => !isLater(oldest, version));
            const token = promised ?? tokens.find(isNewer);
            return token
              ? { token, isSure: token === promised || tokens.some(({ word }) => RAISING.test(word)) }
              : null;
          })
        : null;
    const isUpheldBy: Rule["isUpheldBy"] = ({ title }) =>
      Boolean(dropped(title, (version) => isLater(oldest, version)));
    return [{ source, weight, isDecisive: true, test, isUpheldBy }];
  });
}

function versionAfter(tokens: Token[], at: number): number[] | null {
  const word = tokens.slice(at + 1, at + 3).find((token) => VERSION.test(token.word))?.word;
  return word?.match(/\d+/g)?.map(Number) ?? null;
}

function isLater(version: number[] | null, than: number[]): boolean {
  const differences = than.map((part, at) => (version?.[at] ?? 0) - part);
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}
