import type { Context } from "@blocker/catalog";
import { type Problem, problemAt, type SourceEntry } from "@blocker/schema";
import { readDocument } from "@blocker/sources";
import { modelEntries, siftFindings } from "@blocker/triage";
import type { ProjectReading } from "../read-projects.ts";
import type { AgentReport, ScanOptions } from "../types.ts";
import { FindBook } from "./find-book.ts";
import { notesOf, type PlacedNote } from "./notes.ts";

export interface ReadWithFinds {
  readings: ProjectReading[];
  problems: Problem[];
  agent: AgentReport | null;
}

/** Reads the projects, lets the agent read the unsure notes if one is named, and applies all that models have said. */
export async function readWithFinds(
  context: Context,
  read: () => Promise<ProjectReading[]>,
  options: ScanOptions,
): Promise<ReadWithFinds> {
  const path = context.store.paths.modelFinds;
  const result: ReadWithFinds = { readings: await read(), problems: [], agent: null };
  let book: FindBook;
  try {
    book = new FindBook(path);
  } catch (error) {
    // Without the book, a find that is missing proves nothing.
    for (const note of notesOf(result.readings)) if (note.unsure) note.project.sources.unreadable.push(note.path);
    return { ...result, problems: [problemAt(path, error)] };
  }

  const { agent, dryRun } = options;
  if (agent !== undefined) {
    const { consult } = await import("./consult.ts");
    Object.assign(result, await consult(context, book, notesOf(result.readings), { ...options, agent }));
    // A model takes minutes, and the notes may have changed meanwhile.
    if (!dryRun && result.agent?.sent.length) result.readings = await read();
  }
  for (const note of notesOf(result.readings)) applyAnswer(book, note);
  if (!dryRun) await book.save().catch((error) => result.problems.push(problemAt(path, error)));
  return result;
}

function applyAnswer(book: FindBook, { path, file, unsure, reading, project }: PlacedNote): void {
  if (unsure) book.follow(path, unsure);
  const { finds, rejections } = book.answerFor(reading, file);
  if (finds.length + rejections.length === 0) return;
  try {
    const isHere = (entry: SourceEntry): boolean => entry.file === file;
    const { standing, rejected } = siftFindings(reading.findings.filter(isHere), rejections);
    const { findings, settled } = modelEntries(file, readDocument(path), finds, {
      findings: standing,
      doubted: reading.doubted?.filter(isHere),
      settled: reading.settled.filter(isHere),
    });
    // Any edit may have made a rejected entry a blocker. It counts again then, but does not hide the finds inside it.
    if (unsure && book.hasAnswer(unsure) && rejected.length > 0) {
      reading.findings = reading.findings.filter((entry) => !isHere(entry) || standing.includes(entry));
      reading.doubted = [...(reading.doubted ?? []), ...rejected];
    }
    reading.findings.push(...findings);
    reading.settled.push(...settled);
  } catch (error) {
    project.problems.push(problemAt(path, error));
    project.sources.unreadable.push(path);
  }
}
