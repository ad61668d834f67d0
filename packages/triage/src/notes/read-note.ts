import { type Finding, redactSecrets, type SettledEntry, type SourceEntry, truncate } from "@blocker/schema";
import { entriesIn } from "./blocker-list.ts";
import { isBlockerFile, isNote } from "./candidates.ts";
import type { Entry } from "./entry.ts";
import { findingOf } from "./finding.ts";
import { mentionsIn } from "./mentions.ts";
import { byKey, isOpen } from "./merge.ts";
import type { Block } from "./outline/block.ts";
import { outlineOf } from "./outline/outline.ts";
import { roleOf } from "./sections.ts";
import { INSTRUCTION_KEY } from "./vocabulary/sections.ts";

export interface NoteReading {
  findings: Finding[];
  settled: SettledEntry[];
}

/**
 * The open and the settled blockers in a Markdown note. `file` is its path within the project.
 *
 * @example
 * readNote("STATUS.md", "## Blockers\n- The bank has not sent the API key").findings[0].category;
 * // "Credential/API key needed"
 */
export function readNote(file: string, text: string): NoteReading {
  const reading: NoteReading = { findings: [], settled: [] };
  if (!isNote(file)) return reading;
  const note = outlineOf(redactSecrets(text));
  for (const [key, entry] of byKey(entriesOf(file, note), note)) {
    const source: SourceEntry = { kind: "note", file, line: entry.block.line, id: null, key };
    if (isOpen(entry)) reading.findings.push(findingOf(entry, source));
    else
      reading.settled.push({
        ...source,
        proof: `${file}:${source.line} marks "${truncate(entry.name, 120)}" as settled`,
      });
  }
  return reading;
}

function entriesOf(file: string, note: Block): Entry[] {
  if (note.children.some((block) => block.line < note.line && INSTRUCTION_KEY.equals(block.label ?? ""))) return [];
  if (!isBlockerFile(file)) return mentionsIn(note);
  const role = roleOf(note.text);
  if (role === "past" || /(?:resolved|closed|archived?)[_ -]blockers/i.test(file)) return entriesIn(note, "past");
  return entriesIn(note, role === "mixed" || role === "aside" || role === "guide" ? "mixed" : "blockers");
}
