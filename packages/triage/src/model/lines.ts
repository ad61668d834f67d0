import { createHash } from "node:crypto";
import { words } from "@blocker/schema";

const LIST_MARK = /^[\s>]{0,40}(?:[-*+]|\d{1,9}[.)])\s{1,8}(?:\[.\])?/;
const HEADING = /^ {0,3}(#{1,6})\s/;

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Equal for two notes that differ at most in their line endings. */
export function digestOfNote(text: string): string {
  return hash(linesOf(text).join("\n"));
}

/** A line without its markup, number, checkbox, letter case and punctuation. */
export function wordsOfLine(line: string): string {
  return words(line.replace(LIST_MARK, "")).join(" ");
}

export function markOf(line: string): string {
  return hash(wordsOfLine(line));
}

export function isCrossedOff(line: string): boolean {
  const [mark = ""] = LIST_MARK.exec(line) ?? [];
  return /\[x\]$/i.test(mark) || /^[\s#*]{0,12}~~/.test(line.slice(mark.length));
}

/** Whether `line` belongs to the entry that starts at `start`: it is in a heading's section, or indented under it. */
export function belongsTo(lines: readonly string[], start: number, line: number): boolean {
  if (line < start) return false;
  const first = lines[start - 1] ?? "";
  const level = levelOf(first);
  const isUnder = (text: string): boolean =>
    Number.isFinite(level) ? levelOf(text) > level : text.trim() === "" || text.search(/\S/) > first.search(/\S/);
  for (let index = start; index < line; index++) if (!isUnder(lines[index] ?? "")) return false;
  return true;
}

function levelOf(line: string): number {
  return HEADING.exec(line)?.[1]?.length ?? Number.POSITIVE_INFINITY;
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
