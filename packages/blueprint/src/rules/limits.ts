import { type Bound, boundsIn, demandedSideOf, isPast } from "../language/bounds.ts";
import { DAY, isNumber, isUnit, type Quantity, quantitiesIn } from "../language/quantities.ts";
import type { Sentence } from "../language/stance.ts";
import type { Statement, Weight } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { bestHit, countIn, type Reading, type Rule, type WorkSentence } from "./rule.ts";

const INTERVAL = /\binterval\b|\bevery (?:\d|second|minute|hour|day|\w+ (?:second|minute|hour|day)s)/i;
const REPAIRING = /^(?:reduce|shrink|cut|speed|optimi[sz]e)/;
const SETTING =
  /\b(?:allow|accept|permit|raise|lower|reduce|shrink|shorten|cut|set|change|require|limit|cap)\b|\b(?:to|only|just|with) $/i;

/** Rules against going past the sizes, times, shares and counts that a sentence sets. */
export function limitsIn({ text, tokens }: Sentence, source: Statement, weight: Weight): Rule[] {
  const subject = tokens
    .filter(({ term, word }) => term && !isNumber(word) && !isUnit(word) && !/^(?:exceeds?|least)$/.test(word))
    .map(({ term }) => term);
  const topic = subject.find((term) => !lexicon().common.has(term)) ?? "";
  const isInterval = INTERVAL.test(text);
  return boundsIn(text, source.excludes).map((limit): Rule => {
    const needed = limit.dimension === "time" && !isInterval ? Math.min(2, subject.length) : 1;
    const amountsIn = amountsFor(limit, isInterval);
    const test: Rule["test"] = (work) => {
      if (countIn(work.terms, subject) === 0) return null;
      const bySentence = work.sentences.map(amountsIn);
      const amounts = bySentence.flat();
      if (amounts.length === 0 || amounts.some((amount) => !isPast(limit, amount))) return null;
      const isMending = mends(work, limit, subject);
      return bestHit(work, (sentence, index) => {
        const amount = bySentence[index]?.[0];
        if (!amount) return null;
        const said = [...sentence.tokens, ...work.title].filter(({ term }) => subject.includes(term));
        const near = new Set(said.map(({ term }) => term));
        const isNear =
          near.size >= Math.min(2, subject.length) || (isSet(amount) && near.size + Number(near.has(topic)) >= needed);
        return { token: null, isSure: isNear && !isMending, strength: isMending ? 0 : 1 };
      });
    };
    return { source, weight, isDecisive: true, test };
  });
}

/** Gives the amounts that a sentence asks for and that compare with the limit. Today's figure is not asked for. */
function amountsFor(limit: Bound, isInterval: boolean): (sentence: WorkSentence) => Quantity[] {
  // "After 2 years" is a term of keeping, but "after 2 seconds" and "every day" are mostly not what is limited.
  const isTerm =
    (limit.dimension === "time" && limit.size >= DAY) || /\bafter\b|\w\wed (?:\S+ ){0,3}within $/i.test(limit.lead);
  const notAmounts = new RegExp(`\\b(?:from|by${isInterval ? "" : "|every"}${isTerm ? "" : "|after"}) $`, "i");
  // Most counts are below a least, as two users are below "at least 1,000".
  const mustBeSet = limit.isCount && !limit.isCeiling;
  return ({ text, tokens, part, mood }) =>
    (part === "scope" && mood === "describes") || tokens.every(({ stance }) => stance === "mentions")
      ? []
      : quantitiesIn(text)
          .filter(({ dimension, lead }) => dimension === limit.dimension && !notAmounts.test(lead))
          .filter((amount) => !mustBeSet || isSet(amount));
}

/** Whether work sets or permits the amount, and does not just mention it. */
function isSet(amount: Quantity): boolean {
  return SETTING.test(amount.lead) || demandedSideOf(amount) !== null;
}

function mends({ title: [first], isGuarding }: Reading, { isCeiling }: Bound, subject: string[]): boolean {
  return (isCeiling && REPAIRING.test(first?.word ?? "")) || (isGuarding && !subject.includes(first?.term ?? ""));
}
