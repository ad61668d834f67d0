import { dirname, join } from "node:path";
import {
  type CycleInput,
  type CyclePlan,
  planCycle,
  renderAnswer,
  renderEvaluation,
  renderStatus,
  STATUS_FILES,
} from "@blocker/blueprint";
import { requireOwner } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import { makeRealFolders, writeDurably } from "@blocker/store";
import type { Counsel } from "./consult.ts";
import { areSame, readDocuments } from "./documents.ts";
import { tellOwner } from "./inbox.ts";
import { locate, type Place } from "./place.ts";
import type { KeeperOptions, KeeperResult } from "./types.ts";
import { type Awake, wakeUp } from "./wake-up.ts";

const LONGEST_QUESTION = 10_000;

/** Agents are slow, so they are asked before the lock is taken. Under it everything is read again. */
export async function cycle(options: KeeperOptions): Promise<KeeperResult> {
  const { question, pivot, agents = [], review, dryRun } = options;
  if (question !== undefined && (question.trim() === "" || question.length > LONGEST_QUESTION)) {
    throw new BlockerError(
      "usage",
      `Ask a question of 1 to ${LONGEST_QUESTION} characters.`,
      'For example: blocker blueprint ask "Should we add GraphQL?"',
    );
  }
  const place = await locate(options);
  if (pivot) requireOwner(place.catalog.context, "`blueprint pivot`");
  const counsel =
    review || agents.length > 0
      ? await (await import("./consult.ts")).consult(place, await wakeUp(place, options), options)
      : null;
  const run = (): Promise<KeeperResult> => decide(place, options, counsel);
  return dryRun ? run() : place.catalog.context.store.guard(join(place.root, STATUS_FILES.folder), run);
}

async function decide(place: Place, options: KeeperOptions, counsel: Counsel | null): Promise<KeeperResult> {
  const awake = await wakeUp(place, options);
  const { input, read } = awake;
  const drafted = planCycle({ ...input, opinions: counsel?.opinions, dryRun: options.dryRun });
  const isDisturbed = !areSame(counsel?.read ?? read, read) || !areSame(read, readDocuments(place.root));
  const plan = isDisturbed ? planCycle({ ...input, isDisturbed }) : drafted;
  if (options.dryRun) return resultOf(place, plan, awake, counsel);

  const { reported, failed, problems } = await apply(place, plan, awake);
  const result = resultOf(place, plan, awake, counsel);
  return {
    ...result,
    reported,
    problems: [...result.problems, ...problems],
    status: withoutDecisions(plan, failed).status,
  };
}

/** The status goes last: until it is written, the next cycle still sees the change, and cascades it. */
async function apply(place: Place, plan: CyclePlan, { input, blockers }: Awake): ReturnType<typeof tellOwner> {
  for (const [file, text] of changesOf(plan, input)) {
    makeRealFolders([dirname(join(place.root, file))]);
    await writeDurably(join(place.root, file), text);
  }
  const told = await tellOwner(place, plan, blockers);
  await writeDurably(
    join(place.root, STATUS_FILES.status),
    renderStatus(withoutDecisions(plan, told.failed), input.files.status),
  );
  return told;
}

function changesOf(
  { findings, cascadeText }: CyclePlan,
  { announced, documents }: CycleInput,
): [file: string, text: string][] {
  const changes: [string, string][] = [];
  if (findings && announced && documents) changes.push([documents.changelog.file, documents.changelog.text]);
  if (cascadeText !== null) changes.push([STATUS_FILES.cascade, cascadeText]);
  return changes;
}

function withoutDecisions(plan: CyclePlan, keys: string[]): CyclePlan {
  return {
    ...plan,
    status: { ...plan.status, owner_decisions: plan.status.owner_decisions.filter((key) => !keys.includes(key)) },
  };
}

function resultOf(
  { project, root }: Place,
  plan: CyclePlan,
  { input, problems }: Awake,
  counsel: Counsel | null,
): KeeperResult {
  const { branch, status, findings, notes } = plan;
  const evaluations =
    findings?.evaluations.map((one) => ({ ...one, markdown: renderEvaluation(one, findings.blueprint) })) ?? [];
  return {
    branch,
    status,
    evaluation: evaluations.length === 1 ? (evaluations[0] ?? null) : null,
    evaluations,
    cascade: findings?.cascade ?? [],
    answer: findings?.answer ? { ...findings.answer, markdown: renderAnswer(findings.answer) } : null,
    reviews: counsel?.reviews ?? [],
    project: { name: project.name, path: root },
    written: [...changesOf(plan, input).map(([file]) => file), STATUS_FILES.status],
    reported: [],
    notes,
    problems,
  };
}
