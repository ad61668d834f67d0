import { parseFrontMatter } from "@blocker/markdown";
import { BlockerError, compareText, parseTime } from "@blocker/schema";
import { type Block, descendants } from "@blocker/triage";
import { sha256 } from "../hash.ts";
import { CHANGE_TYPES, type Change, type Document, SEVERITIES } from "../types.ts";
import { continuation, type LabelledText, labelledTexts, listIn, textsUnder, treeOf } from "./parts.ts";
import { idKey } from "./sections.ts";

const ENTRY_ID = /\bENTRY[-_ ]?\d{1,6}\b/i;
const DATE = /\b\d{4}[-/.]\d\d?[-/.]\d\d?(?:T[\d:.]{5,12}(?:Z|[+-][\d:]{2,5})?)?/;
const OPENING = new RegExp(`^\\P{L}{0,24}?(?:${ENTRY_ID.source}|${DATE.source})`, "iu");
const VERSION = /^\[?(?:v?\d+\.\d+|unreleased)/i;

const TYPE = /^(?:change )?(?:type|kind)$/;
const SEVERITY = /^severity$/;
const SUMMARY = /^(?:summary|title|change|description|what changed)$/;
const DOCUMENTS = /^(?:(?:changed )?(?:documents?|docs|files)(?: changed)?|changed)$/;
const AFFECTED =
  /^(?:affect(?:s|ed)|impacted)(?: (?:work orders?|wos?|orders?|work))?$|^(?:work orders|wos)(?: affected)?$/;
const ASIDE = /^(?:date|id|entry|author|by|rationale|reason|why)$/;
const KNOWN = new RegExp([TYPE, SEVERITY, SUMMARY, DOCUMENTS, AFFECTED, ASIDE].map(({ source }) => source).join("|"));
const ORDER_ID = /\b[A-Za-z][\w.]{0,30}(?:-[\w.]{0,30}\w){1,5}/g;
/** `(pivot, major)`, `[minor]` or `type: pivot` inside a line. */
const MARK = new RegExp(
  `(?<=^|[([,|/;:–—-] ?|\\b(?:major|minor) )(?:(?:change type|type|severity): ?)?(${[...CHANGE_TYPES, ...SEVERITIES].join("|")})(?= ?(?:$|[)\\],|/;:.(–—-]|pivot|refinement|expansion|contraction|correction))`,
  "gi",
);

/** The entries, newest first. A changelog that cannot be trusted is refused. */
export function changesIn({ file, text }: Document): Change[] {
  const { data, body } = parseFrontMatter(text);
  const skippedLines = text.split("\n").length - body.split("\n").length;
  const entries = entriesIn([treeOf("\n".repeat(skippedLines) + body)]);
  const changes = entries.map(([block, following]) => changeOf(block, following, file));
  const seen = new Set<string>();
  for (const { id, line } of changes.filter((change) => ENTRY_ID.test(change.id))) {
    if (seen.has(idKey(id))) throw corrupt(`Line ${line}: ${id} is the ID of two entries.`);
    seen.add(idKey(id));
  }
  if (changes.length === 0 && /\d/.test(String(data.last_entry ?? "")) && /^#{2,} /m.test(body)) {
    throw corrupt("It names a last entry, but none of its headings has an entry's ID or date.");
  }
  return newestFirst(changes);
}

function corrupt(message: string): BlockerError {
  return new BlockerError("invalid_file", message);
}

function opensEntry(block: Block): boolean {
  if (block.kind === "row") return block.children.slice(0, 3).some(({ text }) => OPENING.test(text));
  if (block.kind !== "heading") return OPENING.test(block.text);
  const holdsEntries = descendants(block).some((inner) => inner.kind === "heading" && opensWithId(inner));
  if (ENTRY_ID.test(block.text)) return !holdsEntries;
  return (DATE.test(block.text) || VERSION.test(block.text)) && !descendants(block).some(opensWithId);
}

function opensWithId({ text }: Block): boolean {
  return OPENING.test(text) && ENTRY_ID.test(text.slice(0, 40));
}

function entriesIn(blocks: Block[]): [Block, Block[]][] {
  return blocks.flatMap((block, index): [Block, Block[]][] => {
    if (!opensEntry(block)) return entriesIn(block.children);
    return [[block, block.kind === "line" ? continuation(blocks, index, opensEntry) : []]];
  });
}

function changeOf(block: Block, following: Block[], file: string): Change {
  const [opening, ...texts] = [
    { label: "", text: block.text },
    ...labelledTexts([...block.children, ...following], KNOWN),
  ].flatMap(splitFields);
  const headline = opening?.text ?? "";
  const all = [headline, ...texts.map(({ text }) => text)];
  const prose = textsUnder(texts, /^$/);
  const marks = [headline, ...prose].flatMap((text) => Array.from(text.matchAll(MARK), ([, mark = ""]) => mark));
  const [statedType, statedSeverity] = [textsUnder(texts, TYPE), textsUnder(texts, SEVERITY)];
  const type = firstOf(CHANGE_TYPES, statedType.length > 0 ? statedType : marks);
  const severity = firstOf(SEVERITIES, statedSeverity.length > 0 ? statedSeverity : [...statedType, ...marks]);
  const [summary = "", ...details] = [headline, ...textsUnder(texts, SUMMARY), ...prose].map(wordsOf).filter(Boolean);
  const id = ENTRY_ID.exec(block.kind === "row" ? all.join(" ") : headline)?.[0].toUpperCase();
  const isNonsense =
    statedType.length > 0 &&
    statedSeverity.length > 0 &&
    !type &&
    !severity &&
    !/^(?:init|creat|base)/i.test(statedType[0] ?? "");
  if (isNonsense || (id && !summary && !type && !severity)) {
    throw corrupt(
      `Line ${block.line}: the entry has no known type (${CHANGE_TYPES.join(", ")}) or severity (${SEVERITIES.join(", ")}).`,
    );
  }
  const date = [...textsUnder(texts, /^date$/), ...all].map((text) => DATE.exec(text)?.[0]).find(Boolean);
  return {
    id: id ?? `change ${sha256(all.join("\n")).slice(0, 8)}`,
    date:
      parseTime(date ?? "")
        ?.toISOString()
        .slice(0, 10) ?? null,
    summary,
    details,
    type,
    severity,
    documents: textsUnder(texts, DOCUMENTS).flatMap(listIn),
    affected: textsUnder(texts, AFFECTED).flatMap((text) => text.match(ORDER_ID) ?? []),
    file,
    line: block.line,
  };
}

/** Several fields may share a line: `Type: pivot | Severity: major`. */
function splitFields({ label, text }: LabelledText): LabelledText[] {
  const [first = "", ...rest] = text.split(
    /[ ,;|(]{1,3}\b(change type|type|severity|affects|affected(?: work orders| WOs)?): /i,
  );
  const further = rest.flatMap((name, index) =>
    index % 2 === 0 ? { label: name.toLowerCase(), text: rest[index + 1] ?? "" } : [],
  );
  return [{ label, text: first }, ...further];
}

function firstOf<T extends string>(values: readonly T[], texts: string[]): T | null {
  const words = texts
    .join(" ")
    .toLowerCase()
    .split(/[^a-z]+/);
  return (words.find((word) => values.includes(word as T)) as T | undefined) ?? null;
}

/** A line without its ID, date and marks. */
function wordsOf(text: string): string {
  const rest = text.replace(OPENING, "").replace(ENTRY_ID, "").replace(DATE, "").replace(MARK, "");
  return rest.replace(/[([][ ,/|]{0,6}[)\]]/g, "").replace(/^[^\p{L}\p{N}]{1,20}|[ ,:|–—-]{1,20}$/gu, "");
}

/** By number where all have one, else by date, else as written. */
function newestFirst(changes: Change[]): Change[] {
  const isNumbered = changes.every(({ id }) => ENTRY_ID.test(id));
  const byDate = (a: Change, b: Change): number => (isNumbered ? 0 : compareText(b.date ?? "", a.date ?? ""));
  return changes.sort((a, b) => byDate(a, b) || entryNumber(b.id) - entryNumber(a.id));
}

/** The 5 of `ENTRY-005`, or 0. */
export function entryNumber(id: string): number {
  return ENTRY_ID.test(id) ? Number(id.replace(/\D/g, "")) : 0;
}
