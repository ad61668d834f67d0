import { abandonedRules } from "../bans/abandoned.ts";
import { bansOf } from "../bans/bans.ts";
import { converseShapes } from "../bans/converses.ts";
import { excludedShapes, explainedShapes } from "../bans/excluded.ts";
import { negatedShapes } from "../bans/negated.ts";
import type { Shape } from "../bans/types.ts";
import { boundsIn } from "../language/bounds.ts";
import { clausesOf } from "../language/clauses.ts";
import { isNumber, isUnit } from "../language/quantities.ts";
import { parseSentences, type Sentence } from "../language/stance.ts";
import { BLUEPRINT_FILES, type Statement, type StatementKind, type Weight } from "../types.ts";
import { choicesIn, movesFrom, singleKindIn } from "./choices.ts";
import { demandsIn } from "./demands.ts";
import { withExceptions } from "./exceptions.ts";
import { outsidersIn, wideningsIn } from "./exclusives.ts";
import { forbiddenRule } from "./forbidden.ts";
import { limitsIn } from "./limits.ts";
import type { Rule, Setting } from "./rule.ts";
import { versionsIn } from "./versions.ts";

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
  const { kind, status, forbids, alternatives } = statement;
  if (status !== "accepted")
    return kind === "adr" && status !== "proposed" ? abandonedRules(statement, sentences, setting) : [];
  // A list makes a rule exact, so what its prose suggests is no more than a doubt.
  const weight = forbids.some((entry) => !DEED.test(entry)) ? "doubt" : WEIGHTS[kind];
  const shapesOf = (item: string): Shape[] => excludedShapes(parseSentences(item)[0]?.tokens ?? []);
  const turnedDown = alternatives
    .flatMap((item) => shapesOf(item).slice(0, 1))
    .map((shape) => ({
      ...shape,
      object: shape.object.filter((phrase) => !phrase.every(({ term }) => setting.approved.has(term))),
    }));
  return [
    ...forbids.map((entry) => forbiddenRule(entry, statement, WEIGHTS[kind] === "advisory" ? "advisory" : "conflict")),
    // A list may also describe deeds, which work tells in another order.
    ...bansOf(forbids.filter((entry) => DEED.test(entry)).flatMap(shapesOf), statement, WEIGHTS[kind], setting),
    ...statedBans(statement, sentences, weight, setting),
    ...sentences.flatMap((sentence) => choicesAndDemandsIn(sentence, statement, weight, setting)),
    ...bansOf(turnedDown, statement, weight, setting),
  ];
}

/** The sentences of an item are weighed together. Those of prose stand alone, and bind only when they refuse outright. */
function statedBans(statement: Statement, sentences: Sentence[], weight: Weight, setting: Setting): Rule[] {
  const groups = isProse(statement) ? sentences.map((sentence) => [sentence]) : [sentences];
  return groups.flatMap((group) => {
    const shapes = group.flatMap((sentence) => shapesIn(sentence, sentence === sentences[0], statement));
    const isRefusal = isProse(statement) && group.some(({ text }) => REFUSAL.test(text));
    return withExceptions(bansOf(shapes, statement, isRefusal ? "conflict" : weight, setting), group, statement);
  });
}

/** What a sentence chooses, requires or limits. */
function choicesAndDemandsIn(sentence: Sentence, statement: Statement, weight: Weight, setting: Setting): Rule[] {
  const { text, tokens } = sentence;
  if (statement.excludes) {
    // The non-goal "databases other than PostgreSQL" chooses PostgreSQL.
    const exceptAt = tokens.findIndex(({ word }) => word === "except");
    const chosen = exceptAt < 0 ? [] : tokens.slice(exceptAt, exceptAt + 2);
    return [
      ...choicesIn(chosen, statement, weight, setting),
      ...outsidersIn(tokens, statement, weight, setting),
      ...limitsIn(sentence, statement, weight),
    ];
  }
  const isAdoption = isProse(statement) && (ADOPTION.test(text) || statement.file === BLUEPRINT_FILES.architecture);
  const rules = choicesIn(tokens, statement, isAdoption ? "conflict" : weight, setting);
  if (statement.kind !== "change") {
    rules.push(
      ...demandsIn(tokens, statement, weight),
      ...outsidersIn(tokens, statement, weight, setting),
      ...wideningsIn(tokens, statement, weight),
      ...limitsIn(sentence, statement, weight),
      ...versionsIn(tokens, statement, weight),
      ...movesFrom(tokens, statement, weight, setting),
      ...singleKindIn(tokens, statement, weight, setting),
    );
  }
  return withExceptions(rules, [sentence], statement);
}

function isProse({ kind }: Statement): boolean {
  return kind === "passage" || kind === "goal";
}

function shapesIn({ text, tokens }: Sentence, isHeadline: boolean, { kind, excludes }: Statement): Shape[] {
  if (excludes) return isHeadline ? excludedShapes(tokens) : explainedShapes(tokens, !/[.!?]$/.test(text));
  if (boundsIn(text).some(({ isRefusal }) => isRefusal)) {
    // "No more than five tabs" does not rule out tabs.
    const others = clausesOf(tokens).filter((clause) => !clause.some(({ word }) => isNumber(word) || isUnit(word)));
    return negatedShapes(others.flat(), false);
  }
  if (kind !== "change") return [...negatedShapes(tokens, false), ...converseShapes(tokens)];
  return negatedShapes(isHeadline ? tokens : tokens.filter(({ term, product }) => !term || product), true);
}
