import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "@blocker/catalog";
import { inCandidateOrder } from "@blocker/claims";
import { compareText, DAY_MS, isOpen, type Project, slugOf, timeInId, timestamp, unlessMissing } from "@blocker/schema";
import { type Snapshot, type StoredBlocker, unblocksFolder } from "@blocker/store";

export const RECENT_DAYS = 7;
export const MOST_SHOWN = 5;

/** What an agent should know of its project. Each list starts with the entries to show. */
export interface News {
  resolved: StoredBlocker[];
  /** Paths of the handoff notes about other projects' blockers. */
  notes: string[];
  open: StoredBlocker[];
  unreadable: number;
}

/** Reads this project alone. In a large one, only the files that will be shown are checked for edits in place. */
export async function readNews({ store, now }: Context, project: Project): Promise<News> {
  const since = now().getTime() - RECENT_DAYS * DAY_MS;
  const projects = [project];
  const snapshot = await store.read({ projects, around: [] });
  const news = newsIn(snapshot, project, since);
  if (snapshot.thorough) return news;
  const around = [news.resolved, news.open].flatMap((blockers) => blockers.slice(0, MOST_SHOWN));
  const checked = await store.read({ projects, around });
  return checked.blockers.every((one, index) => one === snapshot.blockers[index])
    ? news
    : newsIn(checked, project, since);
}

function newsIn({ blockers, problems }: Snapshot, project: Project, since: number): News {
  const earliest = timestamp(since);
  const open = blockers.filter(({ status }) => isOpen(status));
  return {
    resolved: blockers
      .filter(({ status, resolved_at }) => status === "resolved" && (resolved_at ?? "") >= earliest)
      .sort((a, b) => compareText(b.resolved_at ?? "", a.resolved_at ?? "")),
    notes: foreignNotes(project, blockers, earliest),
    // Edges lead to other projects, which are not read, so priority and age decide.
    open: inCandidateOrder(open, () => ({ leverage: 0, waiting_on: [] }), MOST_SHOWN),
    unreadable: problems.length,
  };
}

/** A note is named for the time and the slug of the blocker that closed. */
function foreignNotes(project: Project, blockers: readonly StoredBlocker[], earliest: string): string[] {
  const folder = unblocksFolder(project.path);
  const recent = (unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isFile() && entry.name.endsWith(".md") && (timeInId(entry.name) ?? "") >= earliest)
    .map(({ name }) => name);
  if (recent.length === 0) return [];
  const own = new Set(blockers.map(({ slug }) => `${slug}.md`));
  return recent
    .filter((name) => !own.has(slugOf(name)))
    .sort((a, b) => compareText(b, a))
    .map((name) => join(folder, name));
}
