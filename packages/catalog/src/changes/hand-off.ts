import { handoffsOf } from "@blocker/claims";
import { renderHandoffNote } from "@blocker/render";
import { filePrefix, groupBy, type Handoff, isOpen, slugify, slugOf } from "@blocker/schema";
import { recordInJournal, type StoredBlocker, writeHandoffNote } from "@blocker/store";
import type { Context } from "../context.ts";
import { projectAround } from "../find-project.ts";
import { mention } from "../queries/show.ts";
import type { View } from "../view.ts";
import { attempt, type Changed, type Committed, replyOf } from "./commit.ts";

/** Tells everyone who waited on a blocker that has just been resolved, with one note in each project. */
export async function handOff({ store }: Context, committed: Committed, evidence: string | null): Promise<Changed> {
  const { view, subject, warnings } = committed;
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
  const written = [...new Set(handoffs.flatMap(({ note_path }) => note_path ?? []))];
  await attempt(warnings, "The journal", () => recordInJournal(store.paths, written, view.now));
  return { ...replyOf(committed), handoffs, freed: freed.map(({ id }) => mention(view, id)) };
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
