import { join } from "node:path";
import { targetsOf, withTargets } from "@blocker/claims";
import { detectRecurrences, nearest, readTunables } from "@blocker/recurrence";
import {
  type Blocker,
  BlockerError,
  fileNameOf,
  filePrefix,
  idMaker,
  isOpen,
  MAX_BLOCKERS,
  type RankedBlocker,
  signatureOf,
  slugOf,
  timestamp,
  words,
} from "@blocker/schema";
import { blockersFolder, realPath, takenIds, type Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { projectFor, registeredAround } from "../current-project.ts";
import { findBlocker } from "../lookup.ts";
import { Plan } from "../plan.ts";
import { describeMatches, type Similar } from "../queries/similar.ts";
import { planFlags, planLinks, readAliases, withUniqueIds } from "../relate.ts";
import { readView, type View } from "../view.ts";
import { type Committed, commit } from "./commit.ts";
import { mirrorEdges } from "./edges.ts";
import { actorOf } from "./input.ts";
import { provenance, type Report, statedFields } from "./report-draft.ts";

export interface Reported {
  blocker: RankedBlocker;
  /** False when an open blocker said the same already. The reporter is then among its handoff targets. */
  created: boolean;
  /** The nearest earlier blockers, with how they were solved. */
  similar: Similar[];
  warnings: string[];
}

/** Records a blocker, and links and flags it at once. */
export async function report(context: Context, input: Report): Promise<Reported> {
  const stated = statedFields(input);
  const reporter = actorOf(context, input).name;
  const project = await projectFor(context, input.project);
  const origin = registeredAround((await context.store.registry()).projects, realPath(context.cwd));
  const draft = { ...stated, ...provenance(context, input, project, origin) };

  return context.store.write(async (writer) => {
    const view = await readView(context);
    draft.depends_on_blockers = [...new Set(input.dependsOn?.map((id) => findBlocker(view.snapshot, id, "exact").id))];
    const plan = new Plan(view.blockers);
    const twin = plan.blockers.find((other) => isOpen(other.status) && saysTheSame(other, draft));
    const blocker = twin ?? issue(view, draft);
    const matches = nearest(blocker, plan.blockers);
    if (twin) planRepeat(view, plan, twin, draft, reporter);
    else planNew(context, view, plan, blocker, reporter);
    const { view: after, subject, warnings } = await store(context, writer, view, plan, blocker);
    return { blocker: after.detail(subject), created: !twin, similar: describeMatches(after, matches), warnings };
  });
}

function saysTheSame(a: Blocker, b: Blocker): boolean {
  return (
    a.project_path === b.project_path &&
    a.title.toLowerCase() === b.title.toLowerCase() &&
    signatureOf(a) === signatureOf(b)
  );
}

function issue(view: View, draft: Blocker): Blocker {
  if (view.blockers.length >= MAX_BLOCKERS) {
    throw new BlockerError(
      "limit_exceeded",
      `The catalog is at its limit of ${MAX_BLOCKERS} blockers.`,
      "Delete old resolved ones.",
    );
  }
  const id = idMaker(takenIds(view.snapshot), view.now)(draft.title);
  const time = timestamp(view.now);
  const agent_task_id = draft.agent_task_id ?? `report-${filePrefix(view.now)}-${slugOf(id)}`;
  const path = join(blockersFolder(draft.project_path), fileNameOf(id));
  return { ...draft, id, path, agent_task_id, created_at: time, updated_at: time, last_seen_at: time };
}

function planNew({ store, env }: Context, view: View, plan: Plan, blocker: Blocker, reporter: string): void {
  plan.create(blocker, [`${reporter} reported it.`]);
  const all = withUniqueIds(plan.blockers);
  const only = new Set([blocker.id]);
  const hinting = all.filter(mayHaveWaitedFor(blocker)).map(({ id }) => id);
  const { added } = planLinks(
    plan,
    all,
    { aliases: readAliases(store.paths).aliases, only: new Set([...only, ...hinting]) },
    view.now,
  );
  if (added.size > 0 || blocker.depends_on_blockers.length > 0) {
    mirrorEdges(
      view,
      plan,
      all.filter((one) => one === blocker || added.has(one.id)),
    );
  }
  planFlags(
    plan,
    [blocker],
    detectRecurrences(all, { now: view.now, tunables: readTunables(env).tunables, only }).flags,
  );
}

/** Picks the blockers with an unmet hint that names this one's project or a tag of it, since the linker needs one of those. */
function mayHaveWaitedFor(blocker: Blocker): (other: Blocker) => boolean {
  const marks = [...words(blocker.project), ...blocker.tags.flatMap(words)];
  return ({ dependency_hints: hints, depends_on_blockers: edges }) =>
    hints.length > edges.length && hints.some((hint) => marks.some((mark) => hint.toLowerCase().includes(mark)));
}

/** A retry changes nothing; another reporter is added to those who will be told. */
function planRepeat(view: View, plan: Plan, twin: Blocker, draft: Blocker, reporter: string): void {
  const handoff_targets = withTargets(twin, targetsOf(draft));
  if (handoff_targets)
    plan.edit(twin, {
      set: { handoff_targets, updated_at: timestamp(view.now) },
      log: [`${reporter} reported it too.`],
    });
}

async function store(context: Context, writer: Writer, view: View, plan: Plan, blocker: Blocker): Promise<Committed> {
  const [first, ...rest] = plan.changes();
  if (first) return commit(context, writer, view.now, [first], rest);
  return { view, subject: findBlocker(view.snapshot, blocker.id, "exact"), warnings: [] };
}
