import { join } from "node:path";
import { targetsOf, withTargets } from "@blocker/claims";
import { mayWaitOn } from "@blocker/linker";
import { Comparison, readTunables } from "@blocker/recurrence";
import {
  type Blocker,
  BlockerError,
  DEFAULT_PRIORITY,
  fileNameOf,
  filePrefix,
  idMaker,
  isOpen,
  MAX_BLOCKERS,
  type RankedBlocker,
  signatureOf,
  slugify,
  slugOf,
  timestamp,
} from "@blocker/schema";
import { blockersFolder, realPath, type StoredBlocker, takenIds, type Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { projectFor, registeredAround } from "../current-project.ts";
import { linkSome } from "../link-some.ts";
import { findBlocker } from "../lookup.ts";
import { Plan } from "../plan.ts";
import { type Profile, profilesOf } from "../profiles.ts";
import { describeMatches, type Similar } from "../queries/similar.ts";
import { planFlags, planLinks, readAliases } from "../relate.ts";
import { readView, type View } from "../view.ts";
import { type Committed, commit } from "./commit.ts";
import { linkTarget, mirrorEdges } from "./edges.ts";
import { actorOf } from "./input.ts";
import { provenance, type Report, statedFields } from "./report-draft.ts";

/** Every slug that a title can get starts with this much of it. */
const STEM_LENGTH = 40;

export interface Reported {
  blocker: RankedBlocker;
  /** False when an open or stale blocker said the same already. The reporter is then among its handoff targets. */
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
  const origin = context.remote
    ? project
    : registeredAround((await context.store.registry()).projects, realPath(context.cwd));
  const draft = { ...stated, ...provenance(context, input, project, origin) };

  return context.store.write(async (writer) => {
    const view = await readView(context);
    draft.depends_on_blockers = [...new Set(input.dependsOn?.map((id) => linkTarget(view, id)))];
    const plan = new Plan();
    const others = profilesOf(context.store, view);
    const twin = twinOf(view, draft);
    const blocker = twin ? plan.open(twin) : issue(view, draft);
    const comparison = new Comparison(blocker, others);
    const matches = comparison.nearest();
    if (twin) planRepeat(view, plan, blocker, draft, reporter);
    else {
      plan.create(blocker, [`${reporter} reported it.`]);
      planEdges(context, view, plan, blocker, others);
      const flag = comparison.flag(blocker, { now: view.now, tunables: readTunables(context.env).tunables });
      planFlags(plan, [blocker], new Map(flag && [[blocker.id, flag]]));
    }
    const { view: after, subject, warnings } = await store(context, writer, view, plan, blocker);
    if (twin) warnings.push(...unapplied(blocker, draft));
    return { blocker: after.detail(subject), created: !twin, similar: describeMatches(after, matches), warnings };
  });
}

/** An open blocker that says the same, else a stale one. */
function twinOf(view: View, draft: Blocker): StoredBlocker | undefined {
  const stem = slugify(draft.title, STEM_LENGTH);
  const own = view.snapshot.projects.find(({ project }) => project.path === draft.project_path)?.blockers ?? [];
  const twins = own.filter(
    (other) =>
      (isOpen(other.status) || other.status === "stale") &&
      (other.category === draft.category || other.slug.startsWith(stem)) &&
      saysTheSame(other.peek(), draft),
  );
  return twins.find(({ status }) => isOpen(status)) ?? twins[0];
}

/** A reporter cannot know that the owner has corrected the category of `a`. */
function saysTheSame(a: Blocker, b: Blocker): boolean {
  return (
    a.title.toLowerCase() === b.title.toLowerCase() &&
    signatureOf(a) === signatureOf(a.category_corrected ? { ...b, category: a.category } : b)
  );
}

/** A repeat leaves the open blocker as it is, so the reporter is told which of their facts it lacks. */
function unapplied(twin: Blocker, draft: Blocker): string[] {
  const lists = ["depends_on_blockers", "dependency_hints", "unblocks", "tags"] as const;
  const texts = ["blocked_because", "recommended_choice", "where_to_act", "check"] as const;
  const fields = [
    ...lists.filter((field) => draft[field].some((item) => !twin[field].includes(item))),
    ...texts.filter((field) => draft[field] && draft[field] !== twin[field]),
    ...(draft.priority !== DEFAULT_PRIORITY && draft.priority !== twin.priority ? ["priority"] : []),
  ];
  if (fields.length === 0) return [];
  return [
    `It was open already, and keeps its own ${fields.join(", ")}. Use \`blocker note\` or \`blocker link\` to add to it.`,
  ];
}

function issue(view: View, draft: Blocker): Blocker {
  if (view.blockers.length >= MAX_BLOCKERS) {
    throw new BlockerError(
      "limit_exceeded",
      `The catalog is at its limit of ${MAX_BLOCKERS} blockers.`,
      "Delete old resolved ones.",
    );
  }
  const id = idMaker(takenIds(view.snapshot, slugify(draft.title, STEM_LENGTH)), view.now)(draft.title);
  const time = timestamp(view.now);
  const agent_task_id = draft.agent_task_id ?? `report-${filePrefix(view.now)}-${slugOf(id)}`;
  const path = join(blockersFolder(draft.project_path), fileNameOf(id));
  return { ...draft, id, path, agent_task_id, created_at: time, updated_at: time, last_seen_at: time };
}

function planEdges({ store }: Context, view: View, plan: Plan, blocker: Blocker, others: readonly Profile[]): void {
  const { aliases } = readAliases(store.paths);
  const unmet = others.filter(
    ({ stored, dependency_hints }) =>
      dependency_hints.length > stored.depends_on_blockers.length && isOpen(stored.status),
  );
  const candidates = mayWaitOn(blocker, unmet, aliases);
  const hopeful = candidates.map((profile) => profile.read());
  // A hint that it does not win within its own project, it cannot win among all, and that is far quicker to learn.
  const sources = new Set(candidates);
  const rivals = others.filter((one) => one.stored.project_path === blocker.project_path || sources.has(one));
  const { added } = linkSome(hopeful, rivals, aliases, blocker);
  const waiters = hopeful.filter(({ id }) => added.get(id)?.includes(blocker.id));
  const links = linkSome([blocker, ...waiters], others, aliases, blocker);
  const linked = [...links.added.keys()].flatMap((id) => view.graph.get(id) ?? []).map((stored) => plan.open(stored));
  planLinks(plan, [blocker, ...linked], links, view.now);
  if (linked.length > 0 || blocker.depends_on_blockers.length > 0) mirrorEdges(view, plan, [blocker, ...linked]);
}

/** A retry changes nothing; another reporter is added to those who will be told. */
function planRepeat(view: View, plan: Plan, twin: Blocker, draft: Blocker, reporter: string): void {
  if (twin.status === "stale") {
    // With no digest it counts as reported, so the scans that still miss its entry leave it open.
    const set = { status: "idle", source_digest: undefined, updated_at: timestamp(view.now) } as const;
    plan.edit(twin, { set, log: [`${reporter} reported it again, so it is no longer stale.`] });
  }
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
