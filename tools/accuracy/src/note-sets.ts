import { readFileSync } from "node:fs";
import { mayHoldBlockers, readNote } from "@blocker/triage";
import { type Expected, type Score, scoreCase, summaryOf } from "./score.ts";

const NOTE_SETS = ["tuned", "tricky", "held-out"] as const;
type NoteSet = (typeof NOTE_SETS)[number];

export interface LabelledNote extends Expected {
  name: string;
  file: string;
  text: string;
}

/** Only the tuned notes' mistakes are shown: mending the rules for the held-out ones would spoil that set. */
export function reportOnNoteSets(): string[] {
  return NOTE_SETS.flatMap((set) => {
    const scores = scoreNoteSet(set);
    const mistakes = set === "tuned" ? scores.flatMap((score) => score.mistakes) : [];
    return [...mistakes, "", set, ...summaryOf(scores)];
  });
}

export function scoreNoteSet(set: NoteSet): Score[] {
  return readNoteSet(set).map(scoreNote);
}

/** The notes are kept as JSON lines, so that a scan of this repository does not take them for its own. */
export function readNoteSet(set: NoteSet): LabelledNote[] {
  const lines = readFileSync(new URL(`../notes/${set}.jsonl`, import.meta.url), "utf8");
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function scoreNote({ name, file, text, open }: LabelledNote): Score {
  const score = scoreCase({ open }, mayHoldBlockers(file, text) ? readNote(file, text).findings : []);
  return { ...score, mistakes: score.mistakes.map((line) => `${name}  ${line}`) };
}
