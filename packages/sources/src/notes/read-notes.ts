import type { SourceReading } from "@blocker/schema";
import { readDocument } from "../document.ts";
import { parseFile, type Root } from "../root.ts";
import { NoteScope } from "./scope.ts";
import { findNotes } from "./walk.ts";

type NoteEntries = Pick<SourceReading, "findings" | "settled">;

export async function readNotes(root: Root, include: string[], taskFolders: string[]): Promise<void> {
  for (const file of findNotes(root, new NoteScope(root, include, taskFolders))) {
    const entries = await parseFile(root, file, (path) => entriesOf(file, readDocument(path)));
    for (const finding of entries?.findings ?? []) root.reading.findings.push({ ...finding, file });
    for (const entry of entries?.settled ?? []) root.reading.settled.push({ ...entry, file });
  }
}

async function entriesOf(file: string, text: string): Promise<NoteEntries | null> {
  const { mayHoldBlockers } = await import("../lazy/note-test.ts");
  if (!mayHoldBlockers(file, text)) return null;
  const { readNote } = await import("../lazy/note.ts");
  return readNote(file, text);
}
