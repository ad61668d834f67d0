import { BlockerError } from "@blocker/schema";
import { parseTree } from "./parse.ts";
import { simpleValue } from "./simple.ts";
import { type Fields, setField } from "./value.ts";

/** A top-level key with its value, and the comments and blank lines below it. */
export interface Entry {
  start: number;
  text: string;
  value: unknown;
}

/** Finds each line that is not indented, blank, a comment or a list item. */
const TOP_LEVEL_LINE = /\n(?![ #\n]|\r\n|-[ \r\n])/g;
const CONTENT_LINE = /\n *(?:[^ #\r\n]|\r(?!\n))/;
const KEY = /^[A-Za-z_][\w-]{0,99}(?=:(?: |\r?\n))/;
const FIRST_DASH = /^:\r?\n(?=( {0,8})- \w)/;
/** What can affect the next entry: an anchor, a block that keeps blank lines, an unindented comment inside a value. */
const REACHES_OUT = /[\s,[{:]&\S|[|>]\d?\+|\n#[^\n]*\n\s*[^\s#]/;
/** A faulty entry is parsed twice, so a long one goes straight to the whole parse. */
const MAX_ALONE = 20_000;

/**
 * Cuts YAML into entries that can each be read and edited alone, so that only the odd ones cost a full parse.
 * Null when they cannot, or when anything is wrong: the library then reads the whole and names the fault.
 */
export function readEntries(yaml: string, isRecord = false): Map<string, Entry> | null {
  const entries = new Map<string, Entry>();
  let start = /^[A-Za-z_]/.test(yaml) ? 0 : nextEntry(yaml, 0);
  if (CONTENT_LINE.test(`\n${yaml.slice(0, start)}`)) return null;
  while (start < yaml.length) {
    const text = yaml.slice(start, nextEntry(yaml, start));
    const key = KEY.exec(text)?.[0];
    if (key === undefined || entries.has(key)) return null;
    let value = simpleValue(text.slice(key.length + 1));
    if (value === undefined && !isRecord) value = recordsUnder(key, text);
    if (value === undefined) value = parseAlone(text, key);
    if (value === undefined) return null;
    entries.set(key, { start, text, value });
    start += text.length;
  }
  return entries;
}

/** The items of a block list of maps, whose dashes come after `indent`. Null for any other shape. */
export function readRecords(text: string, indent: string): Fields[] | null {
  const [dash, margin] = [`${indent}- `, `${indent}  `];
  const blocks: string[] = [];
  for (const line of text.split(/(?<=\n)/)) {
    if (line.startsWith(dash)) blocks.push(line.slice(dash.length));
    else if (line.startsWith(margin)) blocks[blocks.length - 1] += line.slice(margin.length);
    else if (line === "\n" || line === "\r\n") blocks[blocks.length - 1] += line;
    else return null;
  }
  const records: Fields[] = [];
  for (const block of blocks) {
    const entries = /^\w/.test(block) && block.endsWith("\n") ? readEntries(block, true) : null;
    if (!entries) return null;
    records.push(fieldsOf(entries));
  }
  return records;
}

export function fieldsOf(entries: ReadonlyMap<string, Entry>): Fields {
  const fields: Fields = {};
  for (const [key, { value }] of entries) setField(fields, key, value);
  return fields;
}

function nextEntry(yaml: string, from: number): number {
  TOP_LEVEL_LINE.lastIndex = from;
  return TOP_LEVEL_LINE.test(yaml) ? TOP_LEVEL_LINE.lastIndex : yaml.length;
}

/** Such as a blocker's attempts, so that a claim or a resolution need not warm up the library. */
function recordsUnder(key: string, text: string): Fields[] | undefined {
  const [lineEnd, indent = ""] = FIRST_DASH.exec(text.slice(key.length)) ?? [];
  return (lineEnd && readRecords(text.slice(key.length + lineEnd.length), indent)) || undefined;
}

function parseAlone(text: string, key: string): unknown {
  if (text.length > MAX_ALONE || REACHES_OUT.test(text)) return undefined;
  try {
    const fields = parseTree(text).value as Fields;
    return Object.keys(fields).length === 1 ? fields[key] : undefined;
  } catch (error) {
    if (error instanceof BlockerError) return undefined;
    throw error;
  }
}
