/** Lower-case runs of Unicode letters and digits. */
export function words(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize("NFC")
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []
  );
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

// biome-ignore lint/suspicious/noControlCharactersInRegex: text pasted from a terminal has these
const COLOUR_CODE = /\x1b\[[\d;]{0,30}m/g;

/** Drops what could steer a terminal or reorder the text around it. Tabs and line feeds stay. */
export function withoutControls(text: string): string {
  return withoutColours(text).replace(CONTROLS, "");
}

export function withoutColours(text: string): string {
  return text.includes("\x1b") ? text.replace(COLOUR_CODE, "") : text;
}

/** The text on one line, with single spaces and no control characters. */
export function oneLine(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return withoutControls(text.replace(/\s+/g, " ")).replace(/ {2,}/g, " ").trim();
}

/** At most `limit` characters, cut at a word boundary where there is one, with `…` for what is left out. */
export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const space = text.lastIndexOf(" ", limit - 1);
  const kept = text.slice(0, space > limit / 2 ? space : limit - 1);
  return `${kept.replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Orders by code unit, so that the result is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a === b ? 0 : 1;
}

/** `1 blocker`, `2 blockers`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a, b and 7 more`. */
export function firstFew(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** One argument of a command that a person may paste into a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A line of a long page: a string, or an object that never changes and makes its text only when that is wanted. */
export type Line = string | { toString(): string };
