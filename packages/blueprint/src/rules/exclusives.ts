import { says, type Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { PREPOSITIONS } from "../vocabulary/words.ts";
import { bestHit, countIn, type Rule } from "./rule.ts";

/** Naming one of a line rules out the others only together with "only". */
const SETS = [
  /^(?:linux|windows|macos|freebsd|android|ios)$/,
  /^(?:english|german|french|spanish|italian|portuguese|dutch|japanese|chinese|korean|arabic|hindi|russian)$/,
];
const WIDENING = /^(?:lets?|allows?|can|may|any|anyone|everyone|all|public|publicly|automatically|individual)$/;

/** Rules against what an "only" leaves out: other platforms or languages, and other people doing a thing. */
export function exclusivesIn(tokens: Token[], source: Statement, weight: Weight): Rule[] {
  const onlyAt = tokens.findIndex(({ word, stance }) => word === "only" && stance === "adds");
  if (onlyAt < 0) return [];
  const tests = [...SETS.flatMap((set) => othersOf(set, tokens)), ...widenings(tokens, onlyAt)];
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

/** "Only admins can delete recipes" and "recipes are deleted only by admins" are broken by "let guests delete recipes". */
function widenings(stated: Token[], onlyAt: number): Rule["test"][] {
  const rest = stated.slice(onlyAt + 1);
  const modalAt = rest.findIndex(({ word }) => /^(?:can|may)$/.test(word));
  const limitAt = rest.findIndex(({ word }) => PREPOSITIONS.has(word) || /^(?:by|when|if|their)$|ed$/.test(word));
  const [limit, deed] =
    modalAt > 0
      ? [termsOf(rest.slice(0, modalAt)), termsOf(rest.slice(modalAt)).slice(0, 3)]
      : [
          termsOf(rest.slice(Math.max(limitAt, 0))),
          termsOf([...stated.slice(0, onlyAt), ...rest.slice(0, Math.max(limitAt, 0))]),
        ];
  if (limit.length === 0 || deed.length === 0) return [];
  return [
    (work) => {
      if (countIn(work.terms, deed) < Math.max(Math.min(2, deed.length), deed.length * 0.6)) return null;
      const isKept = work.sentences.some(({ tokens }) =>
        tokens.some(({ term, word, stance }) => word === "only" || (stance === "adds" && limit.includes(term))),
      );
      return isKept
        ? null
        : bestHit(work, ({ tokens }) => {
            const token = tokens.find((one) => deed.some((term) => says(one, term)));
            const isWider = tokens.some(({ word, stance }) => stance === "adds" && WIDENING.test(word));
            return token ? { token, isSure: isWider && token.stance === "adds" && !work.isGuarding } : null;
          });
    },
  ];
}

function termsOf(tokens: Token[]): string[] {
  return [...new Set(tokens.map(({ term }) => term).filter(Boolean))];
}
