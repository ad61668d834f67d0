import { countsOf, oneLine, redactSecrets } from "@blocker/schema";
import { readWork } from "../rules/reading.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import { subjectTerms, tokensIn } from "../rules/subject.ts";
import type { Citation, Clash, Statement } from "../types.ts";
import { citationOf, distinct, placeOf, withoutStop } from "./citation.ts";
import { clashesOf } from "./clashes.ts";
import type { Opinion } from "./opinion.ts";

export interface Answer {
  question: string;
  answer: string;
  citations: Citation[];
  /** The documents say nothing about it. */
  silent: boolean;
  implies_change: boolean;
  implications: string;
  action: string;
}

const MOST_QUOTED = 4;
/** Such a question asks what is so, and proposes nothing. */
const INQUIRY = /^\W*(?:why|which|who|where|when|what (?!if|about)|how (?!about)|(?:do|does|did|is|are) )/i;
const PROPOSAL = /\b(?:should|shall|can|could|may|let's|what if|how about|what about|want|ok|okay|allowed)\b/i;
/** Without these, a proposal reads as the work order that it would become. */
const LEAD_IN =
  /^\W*(?:(?:can|could|may|should|shall) (?:we|i)|is it (?:ok|okay|allowed|fine) to|do we want to|let's) /i;
/** Words of asking, which name no subject. */
const ASKING =
  /\b(?:the )?(?:what if|vision|blueprint|say|says|human|owner|know|think|alongside|decided?|policy|stance)\b/gi;
const LISTS: [RegExp, Statement["kind"][]][] = [
  [/\bnon.?goals\b|\bout of scope\b/i, ["non-goal"]],
  [/\bgoals\b/i, ["goal"]],
  [/\bconstraints\b/i, ["hard", "soft"]],
  [/\bprinciples\b/i, ["principle"]],
  [/\bstack\b/i, ["stack"]],
];
const NO_CHANGE = "No vision change implied.";

/** Answers only with what the documents say, and says so when that is nothing. */
export function answerQuestion(asked: string, rulebook: Rulebook): Answer {
  const question = oneLine(redactSecrets(asked));
  const reading = readWork({ title: question.replace(LEAD_IN, "").replace(ASKING, " ") });
  const isProposal = !/^\W*why\b/i.test(question) && (PROPOSAL.test(question) || !INQUIRY.test(question));
  const clashes = clashesOf(reading, rulebook).clashes.filter(({ weight }) => weight !== "doubt");
  const conflicts = isProposal ? clashes.filter(({ weight }) => weight === "conflict") : [];
  const related = relatedTo(question, reading.terms, subjectTerms(reading.tokens), rulebook.blueprint.statements);
  const citations = distinct([...clashes, ...related.map(citationOf)]).slice(0, Math.max(MOST_QUOTED, clashes.length));
  if (citations.length === 0) {
    const action = "Decide it, and write the decision into the blueprint so that work can be checked against it.";
    return {
      question,
      answer: "The blueprint is silent on this. No goal, non-goal, constraint or decision speaks of it.",
      citations,
      silent: true,
      implies_change: false,
      implications: NO_CHANGE,
      action,
    };
  }
  const lead =
    conflicts.length > 0
      ? "The blueprint rules this out."
      : isProposal && clashes.length > 0
        ? "The blueprint advises against this."
        : isProposal
          ? "No rule was found against this; these passages bear on it."
          : "These passages bear on it.";
  const quotes = citations
    .slice(0, MOST_QUOTED)
    .map((citation) => `${placeOf(citation)} says: "${withoutStop(citation.quote)}".`);
  return {
    question,
    answer: [lead, ...quotes].join(" "),
    citations,
    silent: false,
    ...consequencesOf(conflicts, question),
  };
}

function consequencesOf(
  conflicts: Pick<Clash, "id" | "kind">[],
  question: string,
): Pick<Answer, "implies_change" | "implications" | "action"> {
  if (conflicts.length === 0)
    return {
      implies_change: false,
      implications: NO_CHANGE,
      action: "Follow the passages above. The blueprint can stay as it is.",
    };
  const type = /\b(?:instead|replace|switch|move|migrate|pivot|rewrite)\b/i.test(question)
    ? "pivot"
    : /\b(?:drop|remove|stop|abandon)\b/i.test(question)
      ? "contraction"
      : "expansion";
  const needs = conflicts.map(({ id, kind }) => (kind === "adr" ? `a new ADR superseding ${id}` : `a change to ${id}`));
  return {
    implies_change: true,
    implications: `This is a potential vision change (type: ${type}, severity: major). It would need ${needs.join(", ")}, and a cascade over the open work orders.`,
    action: `If the owner wants it, edit the blueprint and run: blocker blueprint pivot "what changed" --type ${type}. Otherwise nothing needs doing.`,
  };
}

/** The statements that share most with the question. A rare word counts for more, and an implied one for half. */
function relatedTo(
  question: string,
  implied: ReadonlySet<string>,
  said: Set<string>,
  statements: Statement[],
): Statement[] {
  const kinds = LISTS.find(([pattern]) => pattern.test(question))?.[1];
  const candidates = statements.map((statement) => {
    const tokens = [
      statement.title,
      ...statement.details,
      ...statement.remarks,
      ...statement.alternatives,
      ...statement.forbids,
    ].flatMap(tokensIn);
    const families = tokens.flatMap(({ product }) => product?.family ?? []);
    const shared = [
      ...[...subjectTerms(tokens)].filter((term) => implied.has(term)),
      ...families.filter((term) => said.has(term)),
    ];
    return { statement, shared: new Set(shared) };
  });
  const counts = countsOf(candidates.flatMap(({ shared }) => [...shared]));
  const scored = candidates
    .filter(({ shared }) => shared.size > 1 || [...shared].some((term) => said.has(term)))
    .map(({ statement, shared }) => {
      const score = [...shared].reduce((sum, term) => sum + (said.has(term) ? 1 : 0.5) / (counts.get(term) ?? 1), 0);
      return { statement, score: statement.kind === "passage" || statement.status !== "accepted" ? score / 2 : score };
    });
  const found = scored.sort((a, b) => b.score - a.score).map(({ statement }) => statement);
  return found.length > 0 && !(kinds && said.size <= 1)
    ? found
    : statements.filter(({ kind, status }) => kinds?.includes(kind) && status === "accepted");
}

/** Adds a model's answer. Its `MISALIGNED` means that what the question proposes would change the vision. */
export function withModelAnswer(answer: Answer, opinion: Opinion | undefined): Answer {
  if (!opinion) return answer;
  const isNews = opinion.result === "MISALIGNED" && !answer.implies_change;
  return {
    ...answer,
    answer: `${answer.silent ? "" : `${answer.answer} `}The model answers: ${opinion.reasoning}`,
    citations: distinct([...answer.citations, ...opinion.citations]),
    silent: false,
    ...((isNews || answer.silent) && consequencesOf(isNews ? opinion.citations : [], answer.question)),
  };
}
