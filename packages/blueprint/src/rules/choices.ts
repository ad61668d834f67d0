import type { Token } from "../language/tokens.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { MOVING, REPLACING } from "../vocabulary/words.ts";
import { bestHit, type Rule, type Setting } from "./rule.ts";
import { subjectTerms } from "./subject.ts";

/** Work that talks to a rival technology does not adopt it. */
const INTEROPERATING =
  /^(?:import\w*|export\w*|connectors?|sdks?|examples?|samples?|snippets?|bindings?|highlight\w*|compatib\w*|benchmarks?|comparison|guide|tutorial)$/;

/** Rules against the rivals of each technology that a sentence chooses, and against replacing it. */
export function choicesIn(tokens: Token[], source: Statement, weight: Weight, { approved }: Setting): Rule[] {
  const namesChoices = source.kind === "adr" || source.kind === "stack";
  const chosen = tokens.filter(
    ({ product, isName, stance }) => stance === "adds" && (product?.family.length || (isName && namesChoices)),
  );
  return chosen.map(({ product, term }) =>
    rivalRule(source, weight, (token, sentence) => {
      if (approved.has(token.term) || token.term === term) return false;
      const isReplaced = ({ cue, term: other }: Token): boolean =>
        other === term && cue !== null && (REPLACING.has(cue.word) || MOVING.has(cue.word));
      return (
        (Boolean(product?.family.length) && token.product?.family === product?.family) ||
        ((token.isName || token.product !== null) && sentence.some(isReplaced))
      );
    }),
  );
}

/** "Search in PostgreSQL" is broken by "move search to Quickwit", though no table knows that rival. */
export function movesFrom(tokens: Token[], source: Statement, weight: Weight, { familiar }: Setting): Rule[] {
  const decided = subjectTerms(tokens.filter(({ stance }) => stance === "adds"));
  const isChoice = tokens.some(({ product, isName, word }) => product || isName || word === "only");
  if (source.kind !== "adr" || !isChoice) return [];
  const test: Rule["test"] = ({ title, sentences: [sentence] }) => {
    if (!sentence || !MOVING.has(title[0]?.word ?? "")) return null;
    const at = title.findLastIndex(({ word }) => /^(?:to|onto|in)$/.test(word));
    const token = title[at + 1];
    const isRival = at > 0 && token?.isName && !familiar.has(token.term);
    return isRival && title.slice(1, at).some(({ term }) => decided.has(term))
      ? { sentence, token, isSure: true }
      : null;
  };
  return [{ source, weight, isDecisive: true, test }];
}

/** "A single API style" is broken by any technology of that kind which the project does not have. */
export function singleKindIn(tokens: Token[], source: Statement, weight: Weight, { approved }: Setting): Rule[] {
  const at = tokens.findIndex(({ word, stance }) => /^(?:single|one|only)$/.test(word) && stance === "adds");
  const kind = tokens[at + 1]?.term;
  if (at < 0 || !kind || !approved.has(kind) || lexicon().common.has(kind)) return [];
  return [
    rivalRule(
      source,
      weight,
      (token) => token.product !== null && token.implies.includes(kind) && !approved.has(token.term),
    ),
  ];
}

function rivalRule(source: Statement, weight: Weight, isRival: (token: Token, sentence: Token[]) => boolean): Rule {
  return {
    source,
    weight,
    isDecisive: true,
    test: (work) =>
      !work.hasNames
        ? null
        : bestHit(work, ({ tokens, part }) => {
            const token = tokens.find(
              (one) =>
                (one.product || one.isName) &&
                (one.stance === "adds" || one.stance === "mentions") &&
                isRival(one, tokens),
            );
            if (!token) return null;
            const isLeaving = ({ term, stance }: Token): boolean => term === token.term && stance === "removes";
            if (part !== "title" && work.title.some(isLeaving)) return null;
            const isForeign =
              !MOVING.has(tokens[0]?.word ?? "") &&
              [...tokens, ...work.title].some(({ word }) => INTEROPERATING.test(word)) &&
              !/^(?:in|using|with)$/.test(tokens[tokens.indexOf(token) - 1]?.word ?? "");
            return { token, isSure: token.stance === "adds" && !isForeign };
          }),
  };
}
