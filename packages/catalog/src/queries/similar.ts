import { Comparison, type Match } from "@blocker/recurrence";
import { fixOf } from "@blocker/render";
import { type Blocker, BlockerError, words } from "@blocker/schema";
import { readOptional, readResolutionLog } from "@blocker/store";
import type { Context } from "../context.ts";
import { findBlocker } from "../lookup.ts";
import { profilesOf } from "../profiles.ts";
import { readView, type View } from "../view.ts";

export interface Similar extends Match {
  title: string;
  project: string;
  /** How a resolved one was solved. */
  resolution: string | null;
}

export async function similar(
  context: Context,
  subject: { id: string } | { text: string },
): Promise<{ matches: Similar[] }> {
  if ("text" in subject && words(subject.text).length === 0)
    throw new BlockerError("usage", "The text has no words to compare.");
  const view = await readView(context);
  const wanted = "id" in subject ? findBlocker(view.snapshot, subject.id, "part").read() : subject.text;
  return { matches: describeMatches(view, new Comparison(wanted, profilesOf(context.store, view)).nearest()) };
}

export function describeMatches(view: View, matches: readonly Match[]): Similar[] {
  return matches.flatMap((match) => {
    const blocker = view.graph.get(match.id)?.read();
    if (!blocker) return [];
    const resolution = blocker.status === "resolved" ? resolutionOf(blocker) : null;
    return [{ ...match, title: blocker.title, project: blocker.project, resolution }];
  });
}

function resolutionOf(blocker: Blocker): string | null {
  return fixOf(blocker) ?? readResolutionLog(readOptional(blocker.path) ?? "").at(-1) ?? null;
}
