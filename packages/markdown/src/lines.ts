/** The line ending that the text's first line has. */
export function lineEndingOf(text: string): string {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

/** Where the line that holds `offset` starts. */
export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the line after the one that holds `offset` starts. */
export function nextLineStart(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

export function lineNumberAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function splice(text: string, start: number, end: number, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** The text with every line break as a space, so that it cannot start a line of its own. */
export function withoutBreaks(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, " ").trim();
}

/** What must follow `text` so that whatever comes next stands below a blank line. */
export function blankLineAfter(text: string, eol: string): string {
  if (text === "" || /\n\r?\n$/.test(text.slice(-3))) return "";
  return text.endsWith("\n") ? eol : eol + eol;
}
