import { says, type Token, termsOf } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { PREPOSITIONS } from "../vocabulary/words.ts";
import { bestHit, countIn, type Rule, type Setting } from "./rule.ts";

const BEYOND = /^(?:after|outside|beyond|between|any|another|other)$/;
const WIDENING =
  /^(?:lets?|allows?|can|may|any|anyone|everyone|all|public|publicly|automatically|individual|every|other|another|whole|after|outside|always|background|our)$/;

/** "Linux only" and the non-goal "countries outside the UK" are broken by any other member of the same set. */
export function outsidersIn(tokens: Token[], source: Statement, weight: Weight, { approved }: Setting): Rule[] {
  const limitAt = tokens.findIndex(({ word }) =>
    /^(?:only|sole|solely|exclusively|outside|except|beyond|non)$/.test(word),
  );
  if (limitAt < 0) return [];
  const isOnly = /^(?:only|sole|exclu)/.test(tokens[limitAt]?.word ?? "");
  const named = termsOf(isOnly ? tokens.filter(({ stance }) => stance === "adds") : tokens.slice(limitAt));
  return lexicon()
    .sets.filter(({ members }) => named.some((term) => members.has(term)))
    .map(({ members, topics }) => {
      const others = [...members].filter((term) => !named.includes(term) && (topics.length > 0 || !approved.has(term)));
      const isOther = (token: Token): boolean =>
        token.stance === "adds" && token.raw !== "windows" && others.some((term) => says(token, term));
      const shared = topics.some((term) => tokens.some((token) => says(token, term))) ? topics : [];
      const test: Rule["test"] = (work) =>
        countIn(work.terms, others) === 0 || (topics.length > 0 && countIn(work.terms, shared) === 0)
          ? null
          : bestHit(work, ({ tokens, part, mood }) => {
              const token = tokens.find(isOther);
              return token ? { token, isSure: (part === "title" || mood === "asks") && !work.isGuarding } : null;
            });
      return { source, weight, test };
    });
}

/** "Only admins can delete recipes" and "recipes are deleted only by admins" are broken by "let guests delete recipes". */
export function wideningsIn(stated: Token[], source: Statement, weight: Weight): Rule[] {
  const onlyAt = stated.findIndex(({ word, stance }) => word === "only" && stance === "adds");
  if (onlyAt < 0) return [];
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
  const test: Rule["test"] = (work) => {
    if (countIn(work.terms, deed) < Math.max(Math.min(2, deed.length), deed.length * 0.6)) return null;
    const isKept = work.sentences.some(({ tokens }) =>
      tokens.some(
        ({ term, word, stance }, at) =>
          word === "only" ||
          (stance === "adds" &&
            limit.includes(term) &&
            !tokens.slice(Math.max(0, at - 2), at).some(({ word }) => BEYOND.test(word))),
      ),
    );
    return isKept
      ? null
      : bestHit(work, ({ tokens }) => {
          const token = tokens.find((one) => deed.some((term) => says(one, term)));
          const isWider = tokens.some(({ word, stance }) => stance === "adds" && WIDENING.test(word));
          return token ? { token, isSure: isWider && token.stance === "adds" && !work.isGuarding } : null;
        });
  };
  return [{ source, weight, test }];
}
