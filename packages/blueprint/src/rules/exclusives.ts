import { says, type Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { bestHit, type Rule } from "./rule.ts";

/** Naming one of a line rules out the others only together with "only". */
const SETS = [
  /^(?:linux|windows|macos|freebsd|android|ios)$/,
  /^(?:english|german|french|spanish|italian|portuguese|dutch|japanese|chinese|korean|arabic|hindi|russian)$/,
];
const GRANTING = /^(?:lets?|allows?|can|may|any|anyone|everyone)$/;

/** Rules against what an "only" leaves out: other platforms or languages, and other people doing a thing. */
export function exclusivesIn(tokens: Token[], source: Statement, weight: Weight): Rule[] {
  const onlyAt = tokens.findIndex(({ word, stance }) => word === "only" && stance === "adds");
  if (onlyAt < 0) return [];
  const tests = [...SETS.flatMap((set) => othersOf(set, tokens)), ...otherActors(tokens.slice(onlyAt + 1))];
  return tests.map((test) => ({ source, weight, test }));
}

function othersOf(set: RegExp, stated: Token[]): Rule["test"][] {
  const named = stated.filter(({ word, stance }) => set.test(word) && stance === "adds").map(({ word }) => word);
  if (named.length === 0) return [];
  const isOther = ({ word, raw, stance }: Token): boolean =>
    stance === "adds" && set.test(word) && raw !== "windows" && !named.includes(word);
  return [
    (work) =>
      bestHit(work, ({ tokens, part }) => {
        const token = tokens.find(isOther);
        return token ? { token, isSure: part === "title" } : null;
      }),
  ];
}

/** "Only admins can delete recipes" is broken by "let guests delete recipes". */
function otherActors(stated: Token[]): Rule["test"][] {
  const modalAt = stated.findIndex(({ word }) => word === "can" || word === "may");
  const termsOf = (tokens: Token[]): string[] => tokens.map(({ term }) => term).filter(Boolean);
  const [actors, deed] = [termsOf(stated.slice(0, modalAt)), termsOf(stated.slice(modalAt + 1)).slice(0, 2)];
  if (modalAt < 1 || actors.length === 0 || deed.length === 0) return [];
  return [
    (work) =>
      actors.some((term) => work.terms.has(term))
        ? null
        : bestHit(work, ({ tokens }) => {
            const [token, ...rest] = deed.map((term) => tokens.find((one) => says(one, term)));
            const isGranted = tokens.some(({ word }) => GRANTING.test(word));
            return token && rest.every(Boolean) ? { token, isSure: isGranted && token.stance === "adds" } : null;
          }),
  ];
}
