import { parseSentences, type Sentence } from "../language/stance.ts";
import { EXCEPTIONS } from "../language/words.ts";
import { BLUEPRINT_FILES, type Statement, type StatementKind, type Weight } from "../types.ts";
import { abandonedRules } from "./abandoned.ts";
import { excludedShapes, explainedShapes, negatedShapes, type Shape } from "./ban-shapes.ts";
import { bansOf } from "./bans.ts";
import { choicesIn, singleKindIn, wholeKindIn } from "./choices.ts";
import { exclusivesIn } from "./exclusives.ts";
import { forbiddenRule } from "./forbidden.ts";
import { limitsIn } from "./limits.ts";
import { overlapRules } from "./overlap.ts";
import type { Rule, Setting } from "./rule.ts";
import { safeguardsIn } from "./safeguards.ts";
import { subjectTerms } from "./subject.ts";

export const WEIGHTS: Record<StatementKind, Weight> = {
  "non-goal": "conflict",
  hard: "conflict",
  adr: "conflict",
  stack: "conflict",
  change: "conflict",
  soft: "advisory",
  gate: "advisory",
  principle: "advisory",
  goal: "doubt",
  passage: "doubt",
};
const REFUSAL = /\b(?:(?:will|must|shall) (?:not|never)|won't|we (?:do not|don't|never)|out of scope)\b/i;
const DEED = /^[a-z]+ing /i;
const ADOPTION =
  /\b(?:uses?|built|written|based|powered|runs? on|stack|framework|frontend|front end|database|language)\b/i;

/** Every test that one statement sets. */
export function rulesOf(statement: Statement, sentences: Sentence[], setting: Setting): Rule[] {
  const { kind, status, forbids, alternatives, remarks } = statement;
  const bans = (shapes: Shape[], weight: Weight): Rule[] =>
    shapes.flatMap((shape) => bansOf(shape, statement, weight, setting));
  if (status !== "accepted")
    return kind === "adr" && status !== "proposed" ? abandonedRules(statement, sentences, setting) : [];
  // A list makes a rule exact, so what its prose suggests is no more than a doubt.
  const weight = forbids.some((entry) => !DEED.test(entry)) ? "doubt" : WEIGHTS[kind];
  const ruledOut =
    kind === "change" ? [] : sentences.flatMap((sentence, index) => shapesIn(sentence, index === 0, statement));
  const turnedDown = alternatives.flatMap((text) => excludedShapes(parseSentences(text)[0]?.tokens ?? []).slice(0, 1));
  return [
    ...forbids.map((entry) => forbiddenRule(entry, statement, WEIGHTS[kind] === "advisory" ? "advisory" : "conflict")),
    // A list may also describe deeds, which work tells in another order.
    ...bans(
      forbids
        .filter((entry) => DEED.test(entry))
        .flatMap((entry) => excludedShapes(parseSentences(entry)[0]?.tokens ?? [])),
      WEIGHTS[kind],
    ),
    ...sentences.flatMap((sentence, index) => sentenceRules(sentence, index === 0, statement, weight, setting)),
    ...overlapRules(
      ruledOut.filter((shape) => kind === "non-goal" || isBareThing(shape)),
      statement,
      weight,
      setting,
    ).map((rule) => withExceptions(rule, sentences)),
    ...bans(
      turnedDown.map((shape) => ({
        ...shape,
        object: shape.object.filter((phrase) => !phrase.every(({ term }) => setting.approved.has(term))),
      })),
      weight,
    ),
    ...bans(
      remarks.flatMap((text) => parseSentences(text)).flatMap(({ tokens }) => negatedShapes(tokens, false)),
      "doubt",
    ),
  ];
}

function sentenceRules(
  sentence: Sentence,
  isHeadline: boolean,
  statement: Statement,
  stated: Weight,
  setting: Setting,
): Rule[] {
  const { text, tokens } = sentence;
  const { kind, excludes } = statement;
  const isProse = kind === "passage" || kind === "goal";
  const shapes = shapesIn(sentence, isHeadline, statement);
  const weight = isProse && REFUSAL.test(text) ? "conflict" : stated;
  const rules = shapes.flatMap((shape) => bansOf(shape, statement, weight, setting));
  const isAdoption = isProse && (ADOPTION.test(text) || statement.file === BLUEPRINT_FILES.architecture);
  if (!excludes) rules.push(...choicesIn(tokens, statement, isAdoption ? "conflict" : stated, setting));
  rules.push(...wholeKindIn(shapes, statement, weight, setting));
  if (!excludes && kind !== "change") {
    rules.push(
      ...safeguardsIn(tokens, statement, stated),
      ...exclusivesIn(tokens, statement, stated),
      ...limitsIn(sentence, statement, stated),
      ...singleKindIn(tokens, statement, stated, setting),
    );
  }
  return rules.map((rule) => withExceptions(rule, [sentence]));
}

/** A constraint that also says who, how or where is broken only by work that meets those too. */
function isBareThing({ subject, verb, places }: Shape): boolean {
  return subject.length + verb.length + places.length === 0;
}

function shapesIn({ text, tokens }: Sentence, isHeadline: boolean, { kind, excludes }: Statement): Shape[] {
  if (excludes) return isHeadline ? excludedShapes(tokens) : explainedShapes(tokens, !/[.!?]$/.test(text));
  const isChange = kind === "change";
  return negatedShapes(
    isHeadline || !isChange ? tokens : tokens.filter(({ term, product }) => !term || product),
    isChange,
  );
}

/** Work that names what a rule excepts may be within it. */
function withExceptions(rule: Rule, sentences: Sentence[]): Rule {
  const excepted = new Set(
    sentences.flatMap(({ text, tokens }) => {
      const at = tokens.findIndex(({ word }) => EXCEPTIONS.has(word) && word !== "than");
      // A rule about other people's things excepts one's own.
      const own = /\b(?:an)?other\b/i.test(text) ? ["own"] : [];
      return [...own, ...subjectTerms([{ text, tokens: at < 0 ? [] : tokens.slice(at) }])];
    }),
  );
  if (excepted.size === 0) return rule;
  return {
    ...rule,
    test: (work) => {
      const hit = rule.test(work);
      const isExcepted = hit?.sentence.tokens.some(({ term, stance }) => stance === "adds" && excepted.has(term));
      return hit && { ...hit, isSure: hit.isSure && !isExcepted };
    },
  };
}
