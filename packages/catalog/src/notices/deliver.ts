import { announce, type Waiting } from "@blocker/notices";
import type { Problem } from "@blocker/schema";
import { readNoticeFailure } from "@blocker/store";
import { attempt } from "../changes/commit.ts";
import type { Context } from "../context.ts";
import { refreshViews } from "../derived-views.ts";
import { readView, type View } from "../view.ts";

export interface Noticed {
  /** The IDs in the notice that was sent. */
  notified: string[];
  /** Both say why a notice is still to be sent. */
  warnings: string[];
  problems: Problem[];
}

export async function deliver(context: Context, backsOff: boolean): Promise<Noticed> {
  const { store, env, now } = context;
  const { paths } = store;
  const before = readNoticeFailure(paths)?.message ?? null;
  const read = async (): Promise<Waiting> => waitingIn(await readView(context));
  const { notified, failure } = await announce({ paths, env, now, read, backsOff });
  const warnings = failure ? [failure] : [];
  // The status and the dashboard list a failure among their problems.
  if (failure !== before) await attempt(warnings, "The views", () => refreshViews(context));
  return { notified, warnings, problems: failure ? [{ path: paths.noticeSettings, message: failure }] : [] };
}

function waitingIn(view: View): Waiting {
  const { needsYou } = view.queues();
  return {
    blockers: needsYou.map((blocker) => blocker.peek()),
    first(ids, count) {
      const wanted = new Set(ids);
      const blockers = needsYou.filter(({ id }) => wanted.delete(id));
      return view
        .ranked(blockers, count)
        .slice(0, count)
        .map((blocker) => view.detail(blocker));
    },
    isHidden: (id) => view.snapshot.partial && !view.graph.get(id),
  };
}
