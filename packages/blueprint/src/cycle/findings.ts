import { answerQuestion, withModelAnswer } from "../align/answer.ts";
import { evaluate } from "../align/evaluate.ts";
import { withOpinion } from "../align/opinion.ts";
import { sha256 } from "../hash.ts";
import { parseBlueprint } from "../read/blueprint.ts";
import { rulebookOf } from "../rules/rulebook.ts";
import type { Documents, Evaluation, Work } from "../types.ts";
import { driftConcerns } from "./assessment.ts";
import { cascading, type Impacted, impactOf, reachedBy } from "./cascade.ts";
import { baselineOf, deltaOf } from "./delta.ts";
import { type BlueprintStatus, type CascadeState, concern } from "./status.ts";
import { type CycleInput, type Findings, QUESTION_ID } from "./types.ts";

/** Cascades whatever has changed, and only then turns to the request, so that it meets the new vision. */
export function findingsOf(
  input: CycleInput,
  documents: Documents,
  previous: BlueprintStatus | null,
  pending: CascadeState,
): Findings {
  const [unreadableChangelog] = input.faults;
  const blueprint = {
    ...parseBlueprint(documents),
    ...(unreadableChangelog && { changelogFault: unreadableChangelog.cause }),
  };
  const baseline = baselineOf(documents, blueprint, previous);
  const isWhole = !input.unreadable?.length;
  const resumed = isWhole ? baseline.unfinished_changes : [];
  const delta = deltaOf(blueprint, baseline, previous, [...resumed, ...(input.announced ? [input.announced] : [])]);
  const entries = cascading(delta?.entries ?? []).map(({ id }) => id);
  const carried = new Set([...entries, ...pending.cascade_entries]);
  const rulebook = rulebookOf(
    blueprint,
    blueprint.changes.filter(({ id }) => carried.has(id)),
  );

  const assessed = new Map(input.open.map((work) => [work, evaluate(work, rulebook)]));
  const opinions = new Map(input.opinions?.map((opinion) => [opinion.id, opinion]));
  const judge = (work: Work): Evaluation =>
    withOpinion(assessed.get(work) ?? evaluate(work, rulebook), opinions.get(work.id));
  const cascade = delta && (reachedBy(delta, input.open)?.map((work) => impactOf(work, judge(work), delta)) ?? null);
  const origin = sha256(JSON.stringify(baseline)).slice(0, 12);
  const cascaded = !cascade ? [] : entries.length > 0 ? entries : [origin];
  const hasGoals = rulebook.goals.length > 0;
  return {
    blueprint,
    baseline: {
      ...baseline,
      unfinished_changes: isWhole ? [] : [...new Set([...baseline.unfinished_changes, ...cascaded])],
    },
    state: cascade ? extended(pending, cascade, [pending.cascade_entries[0] ?? origin, ...carried]) : pending,
    delta,
    cascade,
    assessed: [...assessed.values()],
    evaluations: input.check?.map(judge) ?? [],
    answer:
      input.question === undefined
        ? null
        : withModelAnswer(answerQuestion(input.question, rulebook), opinions.get(QUESTION_ID)),
    concerns: [
      ...driftConcerns([...assessed.values()]),
      ...(hasGoals
        ? []
        : [
            concern("vision:goals", "low", `${documents.vision.file} lists no goals, so no work can be found aligned.`),
          ]),
    ],
  };
}

/** What has been assessed again takes its new impact. */
function extended(pending: CascadeState, cascade: Impacted[], entries: string[]): CascadeState {
  const reassessed = new Set(cascade.map(({ id }) => id));
  const merged = (before: string[], impacts: Impacted["impact"][]): string[] => [
    ...before.filter((id) => !reassessed.has(id)),
    ...cascade.filter(({ impact }) => impacts.includes(impact)).map(({ id }) => id),
  ];
  return {
    cascade_in_progress: true,
    cascade_affected_wos: merged(pending.cascade_affected_wos, ["modified", "blocked", "obsolete"]),
    cascade_blocked_wos: merged(pending.cascade_blocked_wos, ["blocked", "obsolete"]),
    cascade_entries: [...new Set(entries)],
  };
}
