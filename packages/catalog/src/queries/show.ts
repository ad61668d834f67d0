import type { RankedBlocker, Status } from "@blocker/schema";
import { readOptional, readResolutionLog } from "@blocker/store";
import type { Context } from "../context.ts";
import { readAround } from "../lookup.ts";
import type { View } from "../view.ts";

/** Another blocker, in a few words. All but `id` are null when it is not in the catalog. */
export interface Mention {
  id: string;
  title: string | null;
  project: string | null;
  status: Status | null;
}

export interface Shown {
  blocker: RankedBlocker;
  upstream: Mention[];
  downstream: Mention[];
  recurrence_of: Mention | null;
  /** The resolution log's events. */
  log: string[];
}

export async function show(context: Context, id: string): Promise<Shown> {
  const { view, blocker: stored } = await readAround(context, id, "part");
  const blocker = view.detail(stored);
  return {
    blocker,
    ...neighboursOf(view, blocker),
    log: readResolutionLog(readOptional(blocker.path) ?? ""),
  };
}

export function neighboursOf(
  view: View,
  blocker: RankedBlocker,
): Pick<Shown, "upstream" | "downstream" | "recurrence_of"> {
  return {
    upstream: blocker.depends_on_blockers.map((id) => mention(view, id)),
    downstream: blocker.depended_on_by.map((id) => mention(view, id)),
    recurrence_of: blocker.possible_recurrence_of ? mention(view, blocker.possible_recurrence_of) : null,
  };
}

export function mention(view: View, id: string): Mention {
  const other = view.graph.get(id);
  return { id, title: other?.read().title ?? null, project: other?.project ?? null, status: other?.status ?? null };
}
