import { isRecord } from "@blocker/schema";
import { bareReturnsAt, conflictAt, invalidAt } from "./errors.ts";
import { lineNumberAt } from "./lines.ts";
import { outline } from "./outline.ts";
import { type FrontMatterSplit, splitFrontMatter } from "./split.ts";
import { fieldsOf, readEntries } from "./yaml/entries.ts";
import { parseYaml } from "./yaml/parse.ts";
import type { Fields } from "./yaml/value.ts";

/**
 * Reads a Markdown file. Scalars are strings or null, as in `parseYaml`, and the body's lines end in `\n`.
 * A file without front matter has no data and is all body.
 *
 * @example parseFrontMatter("---\nid: 007\n---\nHello") // { data: { id: "007" }, body: "Hello" }
 */
export function parseFrontMatter(text: string): { data: Fields; body: string } {
  const split = splitOrRefuse(text);
  const data = split ? readFields(split) : {};
  const body = split?.body ?? text.replace(/^\ufeff/, "");
  const conflict = /<{7}|>{7}/.test(body) && outline(body).find((mark) => mark.kind === "conflict");
  if (conflict) throw conflictAt(lineNumberAt(text, text.length - body.length + conflict.start));
  return { data, body: body.replaceAll("\r\n", "\n") };
}

/** Like `splitFrontMatter`, but a block that was meant as front matter and is unusable is an error. */
export function splitOrRefuse(text: string): FrontMatterSplit | null {
  const split = splitFrontMatter(text);
  const opening = split ? null : /^\s*---(?!-)[ \t]*(\w*)/.exec(text);
  if (!opening) return split;
  const line = lineNumberAt(text, opening[0].length);
  if (/^\r[^\n]/.test(text.slice(opening[0].length))) throw bareReturnsAt(line);
  if (/^(?:ya?ml)?$/.test(opening[1] ?? "")) {
    throw invalidAt(line, "the front matter is not closed", "Put a line of only --- above and below it.");
  }
  throw invalidAt(line, `the front matter opens with ---${opening[1]}, but only YAML is read`, "Open it with ---.");
}

export function readFields({ open, yaml }: FrontMatterSplit): Fields {
  const entries = readEntries(yaml);
  if (entries) return fieldsOf(entries);
  const firstLine = lineNumberAt(open, open.length);
  const fields = parseYaml(yaml, firstLine) ?? {};
  if (isRecord(fields)) return fields;
  throw invalidAt(firstLine, "the front matter is not a set of fields", "Write each one as `name: value`.");
}
