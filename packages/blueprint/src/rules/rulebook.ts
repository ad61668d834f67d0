import { lexicon } from "../language/lexicon.ts";
import { parseSentences, type Sentence } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import { EXCEPTIONS } from "../language/words.ts";
import type { Blueprint, Change, Statement, StatementKind, Weight } from "../types.ts";
import { excludedShapes, explainedShapes, namedShapes, negatedShapes, type Shape } from "./ban-shapes.ts";
import { bansOf } from "./bans.ts";
import { choicesIn, singleKindIn } from "./choices.ts";
import { forbiddenRule } from "./forbidden.ts";
import { limitsIn } from "./limits.ts";
import { readWork } from "./reading.ts";
import type { Rule, Setting } from "./rule.ts";
import { safeguardsIn } from "./safeguards.ts";

/** A blueprint, made ready to judge any amount of work. */
export interface Rulebook {
  blueprint: Blueprint;
  rules: Rule[];
  goals: Goal[];
  /** Every term that the blueprint speaks well of. */
  familiar: ReadonlySet<string>;
}

export interface Goal {
  statement: Statement;
  terms: ReadonlySet<string>;
}

const WEIGHTS: Record<StatementKind, Weight> = {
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
const ADOPTION =
  /\b(?:uses?|built|written|based|powered|runs? on|stack|framework|frontend|front end|database|language)\b/i;

/** `changes` are changelog entries that the other documents may not show yet, and that win over them. */
export function rulebookOf(blueprint: Blueprint, changes: Change[] = []): Rulebook {
  const stated = blueprint.statements.map((statement) => ({ statement, sentences: sentencesOf(statement) }));
  const news = changes.map(asStatement).map((statement) => ({ statement, sentences: sentencesOf(statement) }));
  const wanted = (kinds: (kind: StatementKind) => boolean): Token[] =>
    [...stated, ...news]
      .filter(({ statement }) => statement.status === "accepted" && !statement.excludes && kinds(statement.kind))
      .flatMap(({ sentences }) => sentences.flatMap(({ tokens }) => tokens.filter(({ stance }) => stance === "adds")));
  const everything = wanted(() => true);
  const approved = [
    ...wanted((kind) => ["goal", "adr", "stack", "change"].includes(kind)),
    ...everything.filter(({ product }) => product?.family.length),
  ];
  const setting: Setting = {
    approved: new Set(approved.flatMap(({ term, product }) => [term, ...(product?.family ?? [])])),
    ownName: new Set(
      parseSentences(blueprint.title.replace(/^vision\W*|\W*(?:[:—–]|- |vision).*/gi, ""))[0]
        ?.tokens.slice(0, 1)
        .map(({ term }) => term),
    ),
  };
  let rules = stated.flatMap(({ statement, sentences }) => rulesOf(statement, sentences, setting));
  for (const { statement, sentences } of news.toReversed()) {
    const announced = readWork(statement);
    rules = rules.filter((rule) => rule.isExact || !rule.test(announced)?.isSure);
    const type = changes.find(({ id }) => id === statement.id)?.type;
    if (type !== "expansion" && type !== "refinement") rules.push(...rulesOf(statement, sentences, setting));
  }
  const goals = stated.filter(({ statement }) => statement.kind === "goal" && statement.status === "accepted");
  return {
    blueprint,
    rules,
    goals: goals.map(({ statement }) => ({ statement, terms: goalTerms(statement) })),
    familiar: new Set([...everything.map(({ term }) => term), ...setting.ownName]),
  };
}

export function goalTerms({ title, details, remarks }: Statement): Set<string> {
  return subjectTerms([title, ...details, ...remarks].flatMap(parseSentences));
}

/** The terms that show what a text is about. */
export function subjectTerms(sentences: Sentence[]): Set<string> {
  const terms = sentences.flatMap(({ tokens }) => tokens.map(({ term }) => term));
  return new Set(terms.filter((term) => term && !/^\d/.test(term) && !lexicon().common.has(term)));
}

function sentencesOf({ title, details }: Statement): Sentence[] {
  return [title, ...details].flatMap(parseSentences);
}

function asStatement({ id, summary, details, file, line }: Change): Statement {
  return {
    kind: "change",
    id,
    title: summary,
    file,
    line,
    status: "accepted",
    excludes: false,
    details,
    remarks: [],
    alternatives: [],
    forbids: [],
  };
}

function rulesOf(statement: Statement, sentences: Sentence[], setting: Setting): Rule[] {
  const { kind, status, forbids, alternatives, remarks } = statement;
  const bans = (shapes: Shape[], weight: Weight): Rule[] =>
    shapes.flatMap((shape) => bansOf(shape, statement, weight, setting));
  const headline = sentences[0]?.tokens ?? [];
  if (status !== "accepted") {
    if (kind !== "adr" || status === "proposed") return [];
    const proposed = headline.filter(({ stance, term }) => stance === "adds" && !setting.approved.has(term));
    const products = proposed.filter(({ product }) => product).flatMap((token) => namedShapes([token]));
    return bans(
      products.length > 0 || status === "superseded"
        ? products
        : namedShapes(headline.filter(({ stance }) => stance === "adds")),
      "conflict",
    );
  }
  // A list makes a rule exact, so what its prose suggests is no more than a doubt.
  const weight = forbids.length > 0 ? "doubt" : WEIGHTS[kind];
  const turnedDown = alternatives.flatMap((text) => excludedShapes(parseSentences(text)[0]?.tokens ?? []).slice(0, 1));
  return [
    ...forbids.map((entry) => forbiddenRule(entry, statement, WEIGHTS[kind] === "advisory" ? "advisory" : "conflict")),
    ...sentences.flatMap((sentence, index) => sentenceRules(sentence, index === 0, statement, weight, setting)),
    ...bans(
      turnedDown.map((shape) => ({
        ...shape,
        object: shape.object.filter((phrase) => !phrase.every(({ term }) => setting.approved.has(term))),
      })),
      weight,
    ),
    ...bans(
      remarks.flatMap(parseSentences).flatMap(({ tokens }) => negatedShapes(tokens, false)),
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
  const shapes = !excludes
    ? negatedShapes(
        isHeadline || kind !== "change" ? tokens : tokens.filter(({ term, product }) => !term || product),
        kind === "change",
      )
    : isHeadline
      ? excludedShapes(tokens)
      : explainedShapes(tokens, !/[.!?]$/.test(text));
  const weight = isProse && REFUSAL.test(text) ? "conflict" : stated;
  const rules = shapes.flatMap((shape) => bansOf(shape, statement, weight, setting));
  if (!excludes)
    rules.push(...choicesIn(tokens, statement, isProse && ADOPTION.test(text) ? "conflict" : stated, setting));
  if (!excludes && kind !== "change") {
    rules.push(
      ...safeguardsIn(tokens, statement, stated),
      ...limitsIn(sentence, statement, stated),
      ...singleKindIn(tokens, statement, stated, setting),
    );
  }
  const exceptAt = tokens.findIndex(({ word }) => EXCEPTIONS.has(word) && word !== "than");
  return exceptAt < 0
    ? rules
    : rules.map((rule) => withException(rule, subjectTerms([{ text, tokens: tokens.slice(exceptAt) }])));
}

/** Work that names what a rule excepts may be within it. */
function withException(rule: Rule, excepted: Set<string>): Rule {
  return {
    ...rule,
    test: (work) => {
      const hit = rule.test(work);
      const isExcepted = hit?.sentence.tokens.some(({ term, stance }) => stance === "adds" && excepted.has(term));
      return hit && { ...hit, isSure: hit.isSure && !isExcepted };
    },
  };
}
