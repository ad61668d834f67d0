import { decide, requireToken, targetsOf, withTargets } from "@blocker/claims";
import { Graph, type GraphNode } from "@blocker/linker";
import {
  type Blocker,
  type BlockerEdit,
  BlockerError,
  isDismissed,
  isOpen,
  needsOwnersWord,
  timestamp,
} from "@blocker/schema";
import type { Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { findBlocker } from "../lookup.ts";
import { Plan } from "../plan.ts";
import { planReverseEdges } from "../relate.ts";
import { readView, type View } from "../view.ts";
import { type Changed, commit, replyOf } from "./commit.ts";
import { actorOf, type Credentials, requireOwner } from "./input.ts";

/** Makes `id` wait on `upstream`. It needs no token: an edge is the catalog's, not the holder's. */
export function link(context: Context, id: string, upstream: string, options: Credentials): Promise<Changed> {
  const { name } = actorOf(context, options);
  return changeEdges(context, id, options, (view, plan, blocker) => {
    const target = linkTarget(view, upstream);
    refuseCycle(view.graph, blocker.id, target);
    if (blocker.depends_on_blockers.includes(target)) return;
    const unlinked = blocker.unlinked_blockers?.filter((other) => other !== target);
    const set = {
      depends_on_blockers: [...blocker.depends_on_blockers, target],
      unlinked_blockers: unlinked?.length ? unlinked : undefined,
    };
    edit(view, plan, blocker, { set, log: [`${name} linked it to ${target}.`] });
  });
}

/** Removes an edge for good: no scan adds it again. */
export function unlink(context: Context, id: string, upstream: string, options: Credentials): Promise<Changed> {
  requireOwner(context, "unlink");
  const { name } = actorOf(context, options);
  return changeEdges(context, id, options, (view, plan, blocker) => {
    const edges = blocker.depends_on_blockers;
    // The whole ID also names an upstream that is no longer in the catalog.
    const target = edges.includes(upstream) ? upstream : findBlocker(view.snapshot, upstream, "exact").id;
    if (blocker.unlinked_blockers?.includes(target) && !edges.includes(target)) return;
    if (!edges.includes(target)) {
      const hint = edges.length > 0 ? `It waits on ${edges.join(", ")}.` : "It waits on nothing.";
      throw new BlockerError("not_found", `"${blocker.title}" does not wait on ${target}.`, hint);
    }
    const set = {
      depends_on_blockers: edges.filter((other) => other !== target),
      unlinked_blockers: [...(blocker.unlinked_blockers ?? []), target],
    };
    edit(view, plan, blocker, { set, log: [`${name} unlinked it from ${target}.`] });
  });
}

/** Closes `id` as a duplicate. Its waiters, its upstreams and the blockers that wait on it pass to `into`. */
export function merge(context: Context, id: string, into: string, options: Credentials): Promise<Changed> {
  requireOwner(context, "merge");
  const actor = actorOf(context, options);
  return changeEdges(context, id, options, (view, plan, blocker) => {
    const heir = plan.open(findBlocker(view.snapshot, into, "exact"));
    requireHeir(blocker, heir, actor.force === true);
    const closing = decide(blocker, { kind: "merge", into: heir.id }, actor, view.now);
    const upstream = blocker.depends_on_blockers.filter((other) => !view.graph.pathBetween(other, heir.id));
    const handoff_targets = withTargets(heir, targetsOf(blocker)) ?? heir.handoff_targets;
    const depends_on_blockers = [...new Set([...heir.depends_on_blockers, ...upstream])].filter(
      (other) => other !== blocker.id,
    );
    edit(view, plan, heir, {
      set: { handoff_targets, depends_on_blockers },
      log: [`${actor.name} merged ${blocker.id} into it.`],
    });

    const graph = plannedGraph(view, plan);
    const dependents = view.graph.dependents(blocker.id).flatMap((other) => view.graph.get(other) ?? []);
    for (const dependent of dependents
      .filter((one) => one.id !== heir.id && isOpen(one.status))
      .map((one) => plan.open(one))) {
      const inherited = graph.pathBetween(heir.id, dependent.id) ? [] : [heir.id];
      const edges = dependent.depends_on_blockers.flatMap((other) => (other === blocker.id ? inherited : other));
      edit(view, plan, dependent, { set: { depends_on_blockers: [...new Set(edges)] } });
    }
    // Last, so that a crash on the way leaves it open and loses no waiter.
    edit(view, plan, blocker, closing);
  });
}

/** The ID of a blocker that another may wait on. */
export function linkTarget(view: View, name: string): string {
  const target = findBlocker(view.snapshot, name, "exact").read();
  if (!isDismissed(target)) return target.id;
  throw new BlockerError(
    "wrong_status",
    `"${target.title}" was dismissed, so nothing can wait on it.`,
    "The owner may reopen it.",
  );
}

/** Brings up to date the reverse edges of every blocker that the plan's forward edges reach or have left. */
export function mirrorEdges(view: View, plan: Plan, changed: readonly Blocker[]): void {
  const ends = changed.flatMap(({ id, depends_on_blockers }) => [
    ...depends_on_blockers,
    ...(view.graph.get(id)?.depends_on_blockers ?? []),
  ]);
  const stored = [...new Set(ends)].flatMap((id) => view.graph.get(id) ?? []).map((one) => plan.open(one));
  planReverseEdges(plan, [...new Set([...changed, ...stored])], plannedGraph(view, plan), view.now);
}

function changeEdges(
  context: Context,
  id: string,
  { token }: Credentials,
  change: (view: View, plan: Plan, blocker: Blocker) => void,
): Promise<Changed> {
  return context.store.write(async (writer: Writer) => {
    const view = await readView(context);
    const subject = findBlocker(view.snapshot, id, "exact");
    requireToken(subject.read(), token, view.now);
    const plan = new Plan();
    change(view, plan, plan.open(subject));
    const required = plan.changes().length;
    if (required === 0) return replyOf({ view, subject, warnings: [] });
    mirrorEdges(view, plan, [...plan.blockers]);
    const changes = plan.changes();
    return replyOf(await commit(context, writer, view.now, changes.slice(0, required), changes.slice(required)));
  });
}

function edit(view: View, plan: Plan, blocker: Blocker, { set, log }: BlockerEdit): void {
  if (plan.edit(blocker, { set: { ...set, updated_at: timestamp(view.now) }, log })) return;
  throw new BlockerError(
    "invalid_file",
    `${blocker.path} has a newer schema_version, so it is never written.`,
    "Upgrade Blocker.",
  );
}

function plannedGraph(view: View, plan: Plan): Graph<GraphNode> {
  const planned = new Set(plan.blockers.map(({ id }) => id));
  return new Graph<GraphNode>([...view.blockers.filter(({ id }) => !planned.has(id)), ...plan.blockers], view.snapshot);
}

function refuseCycle(graph: Graph<GraphNode>, id: string, upstream: string): void {
  const path = id === upstream ? [id] : graph.pathBetween(upstream, id);
  if (path)
    throw new BlockerError(
      "cycle",
      `That link would close a cycle: ${[id, ...path].join(" → ")}.`,
      "Unlink one of those first.",
    );
}

function requireHeir(blocker: Blocker, heir: Blocker, force: boolean): void {
  if (heir === blocker) throw new BlockerError("usage", "A blocker cannot be merged into itself.");
  if (!isOpen(heir.status)) {
    throw new BlockerError(
      "wrong_status",
      `"${heir.title}" is ${heir.status}, so nothing can be merged into it.`,
      "Reopen it first.",
    );
  }
  if (needsOwnersWord(blocker.category) && !needsOwnersWord(heir.category) && !force) {
    const message = `"${blocker.title}" is the owner's to close, and "${heir.title}" is not.`;
    throw new BlockerError("owner_only", message, "Merge them the other way round. The owner may use --force instead.");
  }
}
