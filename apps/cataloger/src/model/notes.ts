import { join } from "node:path";
import type { RootReading } from "@blocker/triage";
import type { Note, ProjectReading } from "../read-projects.ts";

export interface PlacedNote extends Note {
  path: string;
  project: ProjectReading;
  reading: RootReading;
}

export function notesOf(projects: readonly ProjectReading[]): PlacedNote[] {
  return projects.flatMap((project) =>
    [...project.notes].flatMap(([reading, notes]) =>
      notes.map((note) => ({ path: join(reading.root, note.file), project, reading, ...note })),
    ),
  );
}
