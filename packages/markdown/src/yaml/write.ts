import { isRecord } from "@blocker/schema";
import { definedEntries, type Fields } from "./value.ts";

/** Starts with a letter or a slash, so that no reader takes it for a number, a date or syntax. */
const PLAIN = /^[A-Za-z/][ -~\xa1-\u1fff\u2010-\u2027\u3001-\ud7ff]*$/;
/** What ends a plain scalar, and the words that YAML 1.1 or 1.2 retypes. */
const NOT_PLAIN = /: | #|[:\s]$|^(?:null|true|false|yes|no|on|off|y|n|e[-+]?\d+)$/i;
const NOT_PLAIN_IN_BRACKETS = /[,[\]{}:?]/;
/** JSON leaves these as they are, but YAML forbids them or reads them as line breaks. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** One line or block for each field, with its line ending. */
export function formatFields(fields: Fields, indent: string, eol: string): string {
  let text = "";
  for (const [key, value] of definedEntries(fields)) {
    const rest = isBlock(value) ? eol + formatBlock(value, `${indent}  `, eol) : ` ${formatInline(value)}${eol}`;
    text += `${indent}${formatInline(key)}:${rest}`;
  }
  return text;
}

/** Whether a value is written on lines of its own. */
export function isBlock(value: unknown): value is unknown[] | Fields {
  return Array.isArray(value) ? value.length > 0 : isRecord(value) && definedEntries(value).length > 0;
}

export function formatBlock(value: unknown[] | Fields, indent: string, eol: string): string {
  if (!Array.isArray(value)) return formatFields(value, indent, eol);
  return value.map((item) => formatItem(item, indent, eol)).join("");
}

/** One item of a block list; `like` is as in `formatInline`. */
export function formatItem(item: unknown, indent: string, eol: string, like = ""): string {
  const text = isBlock(item) ? formatBlock(item, `${indent}  `, eol).trimStart() : formatInline(item, like) + eol;
  return `${indent}- ${text}`;
}

/** A value on one line. A string takes the quotes that `like` starts with, if it can. */
export function formatInline(value: unknown, like = ""): string {
  if (value === null || value === undefined) return "null";
  if (typeof value === "string") return formatString(value, like[0]);
  if (Array.isArray(value)) return `[${value.map((item) => formatInBrackets(item)).join(", ")}]`;
  if (!isRecord(value)) return String(value);
  const pairs = definedEntries(value).map((pair) => pair.map((part) => formatInBrackets(part)).join(": "));
  return `{${pairs.join(", ")}}`;
}

export function formatInBrackets(value: unknown, like = ""): string {
  const needsQuotes = typeof value === "string" && like[0] !== "'" && NOT_PLAIN_IN_BRACKETS.test(value);
  return formatInline(value, needsQuotes ? '"' : like);
}

function formatString(text: string, quote: string | undefined): string {
  if (quote !== '"' && quote !== "'" && PLAIN.test(text) && !NOT_PLAIN.test(text)) return text;
  const quoted = JSON.stringify(text).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const needsEscapes = (): boolean => quoted.replace(/\\["\\]/g, "").includes("\\");
  return quote === "'" && !needsEscapes() ? `'${text.replaceAll("'", "''")}'` : quoted;
}
