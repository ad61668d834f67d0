import { homedir } from "node:os";
import { isInside } from "@blocker/schema";
import colors from "picocolors";
import wrapAnsi from "wrap-ansi";

const WIDEST = 110;
const NARROWEST = 40;

/** A label and its text. A row with no text is left out. */
export type Row = [label: string, text: string | null | undefined | false];

const { FORCE_COLOR } = process.env;

/** Colour only for a terminal: picocolors alone would also colour a pipe when `CI` is set, or `FORCE_COLOR` is 0. */
export const style = colors.createColors(
  colors.isColorSupported && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true),
);

export function heading(text: string, count?: number): string {
  return style.bold(text) + (count === undefined ? "" : style.dim(` (${count})`));
}

/** Something to type. */
export function command(words: string): string {
  return style.cyan(`blocker ${words}`);
}

/** How many columns of a line are left after those that are `used`. */
export function widthAfter(used: number): number {
  return Math.max(NARROWEST, Math.min(process.stdout.columns || WIDEST, WIDEST) - used);
}

/** Wraps text to the terminal, after `lead` on the first line and as many spaces on the others. */
export function paragraph(text: string, lead = "", paint: (lead: string) => string = String): string {
  const width = widthAfter(lead.length);
  const lines = wrapAnsi(text, width).split("\n");
  return paint(lead) + lines.join(`\n${" ".repeat(lead.length)}`);
}

/** Rows with their texts aligned. */
export function fields(rows: readonly Row[], indent = 2, labelWidth = 0): string {
  const shown = rows.filter((row): row is [string, string] => Boolean(row[1]));
  const width = Math.max(labelWidth, ...shown.map(([label]) => label.length)) + 2;
  return shown.map(([label, text]) => paragraph(text, " ".repeat(indent) + label.padEnd(width), style.dim)).join("\n");
}

/** The parts that are there, with a blank line between them. */
export function sections(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Draws the first `most` items, and then a line that counts the rest. */
export function capped<T>(items: readonly T[], most: number, draw: (item: T) => string = String, indent = 2): string[] {
  const lines = items.slice(0, most).map((item) => draw(item));
  return items.length > most ? [...lines, moreLine(items.length - most, indent)] : lines;
}

export function moreLine(hidden: number, indent = 2): string {
  return `${" ".repeat(indent)}and ${hidden} more; --json lists them all.`;
}

export function shortPath(path: string): string {
  const home = homedir();
  return home.length > 1 && isInside(home, path) ? `~${path.slice(home.length)}` : path;
}
