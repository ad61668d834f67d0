import { countsOf } from "@blocker/schema";
import { isNegative } from "../language/clauses.ts";
import { parseSentences, type Sentence, type TextCache, textCache } from "../language/stance.ts";
import { type Token, termsOf } from "../language/tokens.ts";
import type { Blueprint, Change, Statement, StatementKind } from "../types.ts";
import { type Gist, gistOf } from "../weighing/gist.ts";
import { nearnessRules } from "./nearness.ts";
import { readWork } from "./reading.ts";
import type { Rule, Setting } from "./rule.ts";
import { rulesOf, WEIGHTS } from "./statement-rules.ts";
import { goalsOf, goalTerms } from "./subject.ts";

/** A blueprint, made ready to judge any amount of work. */
export interface Rulebook {
  blueprint: Blueprint;
  rules: Rule[];
  /** The binding statements that are given in prose, whose tests do not decide alone. */
  gists: ReadonlyMap<Statement, Gist>;
  goals: Goal[];
  /** The terms of each non-goal, hard constraint and decision, and of whatever else forbids something. */
  subjects: ReadonlySet<string>[];
  setting: Setting;
  cache: TextCache;
}

export interface Goal {
  statement: Statement;
  terms: ReadonlySet<string>;
}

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
  const goals = goalsOf(blueprint).map((statement) => ({ statement, terms: goalTerms(statement) }));
  const setting: Setting = {
    familiar: new Set(everything.map(({ term }) => term)),
    aims: new Set(goals.flatMap(({ terms }) => [...terms])),
    statementsWith: countsOf(stated.flatMap(({ sentences }) => termsOf(sentences.flatMap(({ tokens }) => tokens)))),
    approved: new Set(approved.flatMap(({ term, product }) => [term, ...(product?.family ?? [])])),
    ownName: new Set(
      parseSentences(blueprint.title.slice(0, 200).replace(/^vision\W*|\W*(?:[:—–]|- |vision).*/gi, ""))[0]
        ?.tokens.slice(0, 1)
        .map(({ term }) => term),
    ),
  };
  let rules = stated.flatMap(({ statement, sentences }) => [
    ...rulesOf(statement, sentences, setting),
    ...(isBinding(statement) ? nearnessRules(statement, sentences, setting) : []),
  ]);
  const binding = new Set(rules.filter(({ weight }) => weight === "conflict").map(({ source }) => source));
  const overruled = new Set<Statement>();
  for (const { statement, sentences } of news.toReversed()) {
    const announced = readWork(statement);
    const lifted = new Set(
      rules.filter((rule) => !rule.isExact && rule.weight !== "doubt" && rule.test(announced)?.isSure),
    );
    rules = rules.filter((rule) => !lifted.has(rule));
    for (const { source } of lifted) overruled.add(source);
    const type = changes.find(({ id }) => id === statement.id)?.type;
    if (type !== "expansion" && type !== "refinement") rules.push(...rulesOf(statement, sentences, setting));
  }
  const subjects = stated.map(({ statement, sentences }) => ruledBy(statement, sentences));
  const gists = stated
    .filter(({ statement }) => binding.has(statement) || isBinding(statement))
    .filter(({ statement }) => statement.forbids.length === 0 && !overruled.has(statement))
    .map(({ statement, sentences }): [Statement, Gist] => [statement, gistOf(statement, sentences, setting)]);
  return { blueprint, rules, gists: new Map(gists), goals, subjects, setting, cache: textCache() };
}

function isBinding({ status, kind }: Statement): boolean {
  return status === "accepted" && WEIGHTS[kind] === "conflict";
}

/** Using a technology that a statement chooses does not come near it. */
function ruledBy({ kind, excludes, status }: Statement, sentences: Sentence[]): Set<string> {
  const isRule = excludes || kind === "hard" || kind === "adr";
  const isChosen = ({ product, stance }: Token): boolean =>
    product !== null && stance === "adds" && !excludes && status === "accepted";
  const tokens = sentences.flatMap(({ tokens }) =>
    isRule || (kind !== "goal" && tokens.some(isNegative)) ? tokens : [],
  );
  return new Set(tokens.filter((token) => token.term && !isChosen(token)).map(({ term }) => term));
}

function sentencesOf({ title, details }: Statement): Sentence[] {
  return [title, ...details].flatMap((text) => parseSentences(text));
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
