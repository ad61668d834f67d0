/**
 * The few one-line shapes that nearly every field has. Matching them takes a fraction of the time that
 * the library needs. Each function gives `undefined` for anything else, which is then left to the library.
 */

const UNUSUAL_CHARACTER = /[^ -~\xa1-\u2027\u202a-\ufefe\uff00-\ufffd]/;
const NULL = /^(?:null|Null|NULL|~|)$/;
const NOT_PLAIN = /^[ \-?:,[\]{}#&*!|>'"%@`]|: | #|[: ]$/;
const DOUBLE_QUOTED = /^"[^"\\]*(?:\\["\\nt][^"\\]*){0,99}"$/;
const SINGLE_QUOTED = /^'[^']*'$/;

export function simpleScalar(text: string): string | null | undefined {
  if (NULL.test(text)) return null;
  if (UNUSUAL_CHARACTER.test(text)) return undefined;
  if (!NOT_PLAIN.test(text)) return text;
  if (DOUBLE_QUOTED.test(text)) return JSON.parse(text);
  return SINGLE_QUOTED.test(text) ? text.slice(1, -1) : undefined;
}

/** What follows a top-level key's colon, up to the next key: a scalar, or a list of them in either style. */
export function simpleValue(text: string): unknown {
  if (text === " null\n") return null;
  const lineEnd = text.indexOf("\n");
  const inline = withoutReturn(text.slice(0, lineEnd));
  if (lineEnd < text.length - 1) return inline === "" ? blockList(text.slice(lineEnd + 1, -1)) : undefined;
  return inline.startsWith(" [") && inline.endsWith("]")
    ? flowList(inline.slice(2, -1))
    : simpleScalar(inline.slice(1));
}

function blockList(text: string): unknown[] | undefined {
  const dash = /^ *- /.exec(text)?.[0];
  const lines = text.split("\n");
  if (!dash || !lines.every((line) => line.startsWith(dash))) return undefined;
  return scalars(lines.map((line) => withoutReturn(line.slice(dash.length))));
}

function flowList(text: string): unknown[] | undefined {
  if (text === "") return [];
  const items = text.split(/, ?/);
  return items.includes("") || /[[\]{}]/.test(text) ? undefined : scalars(items);
}

function scalars(texts: string[]): unknown[] | undefined {
  const values = texts.map(simpleScalar);
  return values.includes(undefined) ? undefined : values;
}

function withoutReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}
