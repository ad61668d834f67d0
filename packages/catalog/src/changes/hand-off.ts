import { handoffsOf } from "@blocker/claims";
import { renderHandoffNote } from "@blocker/render";
import { filePrefix, groupBy, type Handoff, isOpen, slugify, slugOf } from "@blocker/schema";
import { type HomePaths, recordInJournal, type StoredBlocker, writeHandoffNote } from "@blocker/store";
import type { Context } from "../context.ts";
import { projectAround } from "../find-project.ts";
import { mention } from "../queries/show.ts";
import type { View } from "../view.ts";
import { attempt, type Changed, type Committed, replyOf } from "./commit.ts";

/** Tells everyone who waited on a blocker that has just been resolved. */
export async function handOff({ store }: Context, committed: Committed, evidence: string | null): Promise<Changed> {
  const { view, warnings } = committed;
  const { handoffs, freed } = await leaveNotes(committed, evidence);
  await journalNotes(store.paths, handoffs, view.now, warnings);
  return { ...replyOf(committed), handoffs, freed: freed.map(({ id }) => mention(view, id)) };
}

/** The same for many, such as those that a scan found resolved in their sources. */
export async function handOffAll(
  { store }: Context,
  view: View,
  subjects: readonly StoredBlocker[],
  warnings: string[],
): Promise<Handoff[]> {
  const handoffs: Handoff[] = [];
  for (const subject of subjects) {
    for (const handoff of (await leaveNotes({ view, subject, warnings }, null)).handoffs) handoffs.push(handoff);
  }
  await journalNotes(store.paths, handoffs, view.now, warnings);
  return handoffs;
}

/** One note in each project. */
async function leaveNotes(
  { view, subject, warnings }: Committed,
  evidence: string | null,
): Promise<{ handoffs: Handoff[]; freed: StoredBlocker[] }> {
  const closed = subject.read();
  const freed = closed.declined ? [] : freedBy(view, subject);
  const handoffs = handoffsFor(view, subject, freed, evidence);
  const projects = view.snapshot.projects.map(({ project }) => project);
  // A target comes from a project's files, so only a registered project is written to.
  const homeOf = ({ project_path }: Handoff): string =>
    projectAround(projects, project_path)?.path ?? closed.project_path;
  const stem = `${filePrefix(view.now)}-${slugify(slugOf(closed.id)) || "blocker"}`;
  const byProject = groupBy(handoffs, homeOf);
  const notes = projects.map((project) =>
    attempt(warnings, `The handoff note in ${project.path}`, async () => {
      const own = byProject.get(project.path);
      if (!own) return;
      const path = await writeHandoffNote(project, stem, renderHandoffNote(closed, own));
      for (const handoff of own) handoff.note_path = path;
    }),
  );
  await Promise.all(notes);
  return { handoffs, freed };
}

async function journalNotes(paths: HomePaths, handoffs: Handoff[], now: Date, warnings: string[]): Promise<void> {
  const written = [...new Set(handoffs.flatMap(({ note_path }) => note_path ?? []))];
  if (written.length > 0) await attempt(warnings, "The journal", () => recordInJournal(paths, written, now));
}

export function handoffsFor(
  view: View,
  closed: StoredBlocker,
  freed: readonly StoredBlocker[] = [],
  evidence: string | null = null,
): Handoff[] {
  return handoffsOf(closed.read(), {
    freed: freed.map((blocker) => blocker.read()),
    evidence,
    pathOfProject: (name) => view.snapshot.projects.find(({ project }) => project.name === name)?.project.path,
  });
}

function freedBy({ graph }: View, closed: StoredBlocker): StoredBlocker[] {
  const dependents = graph.dependents(closed.id).flatMap((id) => graph.get(id) ?? []);
  return dependents.filter((blocker) => isOpen(blocker.status) && graph.standing(blocker).waiting_on.length === 0);
}
