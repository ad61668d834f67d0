import { words } from "@blocker/schema";
import { firstSentence } from "../classify/sentences.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { type Headline, headlineOf, type State } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { isVague } from "./sections.ts";
import { offersStates, stateOf } from "./state.ts";
import { NEED_COLUMN, REASON_COLUMN, SUBJECT_COLUMN } from "./vocabulary/fields.ts";
import { isBlank, saysNothing } from "./wording.ts";

/** A heading, item, line or row, read as one blocker. */
export interface Entry {
  block: Block;
  /** The blocks that describe it. */
  body: Block[];
  title: string;
  /** The part of the title that names it, which outlasts a change of details. */
  name: string;
  /** The rest of its first line. */
  remainder: string;
  id: string | null;
  /** What the entry itself says; null when only its place does. */
  state: State | null;
}

/** Phases are renumbered as plans change. */
const PHASE = /^\[?Phase [\d./-]{1,12}\]?:? (?=\S)/;

/** Null for a placeholder or a template's blank. */
export function entryOf(block: Block, body: Block[] = block.children): Entry | null {
  const cell = block.kind === "row" ? subjectCell(body) : null;
  if (block.kind === "row" && !cell) return null;
  const source = cell ?? block;
  const headline = headlineOf(source.text);
  const [onlyAsk, otherAsk] = fieldsOf(body, "ask");
  const entry: Entry = {
    block,
    // A subject that is the row's only ask is its action as well.
    body: cell === onlyAsk && !otherAsk ? body : body.filter((part) => part !== cell),
    ...titleOf(source, headline),
    id: headline.id ?? headlineOf((cell && body[0]?.text) ?? "").id,
    state: stateOf(source, headline, body),
  };
  if (cell) addReason(entry);
  else if (block.kind === "item" || headline.isNumbered ? !/\p{L}/u.test(entry.title) : isVague(entry.title))
    borrowTitle(entry);
  return offersStates(body) || saysNothing(entry.title) || isBlank(entry.title) ? null : entry;
}

export function isOpen(entry: Entry): boolean {
  return entry.state !== "settled";
}

export function asSettled(entry: Entry): Entry {
  return { ...entry, state: "settled" };
}

function titleOf(source: Block, headline: Headline): Pick<Entry, "title" | "name" | "remainder"> {
  const all = source.struck ? headlineOf(source.struck).words : headline.words;
  const sentence = source.kind === "heading" ? all : firstSentence(all);
  const { words: title, reasonAt } = headlineOf(sentence);
  const bold = headlineOf(source.bold ?? "").words;
  const [clause = ""] = source.kind === "heading" ? [] : title.split(/ [—–] | -- |; /, 1);
  const name = [bold, clause].find(
    (part, index) => words(part.replace(/^Phase/, "")).length >= 2 + index && title.startsWith(part),
  );
  const detailStart =
    name === bold && /^(?: [—–-]|:)/.test(title.slice(bold.length)) ? bold.length + 2 : sentence.length;
  return {
    title,
    name: (name ?? title.slice(0, reasonAt)).replace(PHASE, ""),
    remainder: all.slice(detailStart).trim(),
  };
}

function subjectCell(cells: Block[]): Block | undefined {
  const worded = cells.filter(({ text }) => /\p{L}{2}/u.test(headlineOf(text).words) && !/^[A-Z]+\d+$/.test(text));
  const named = worded.find(
    (cell) => SUBJECT_COLUMN.starts(cell.label ?? "") && !/^(?:about|category|status)$/.test(fieldKind(cell) ?? ""),
  );
  const leading = worded.find((cell) => !/^(?:about|category|priority|status)$/.test(fieldKind(cell) ?? ""));
  if (!named && NEED_COLUMN.equals(leading?.label ?? "")) return leading;
  const first = worded.find((cell) => /^(?:because|waits|)$/.test(fieldKind(cell) ?? ""));
  return named && (!first || fieldKind(first) === null || cells.indexOf(named) < cells.indexOf(first))
    ? named
    : (first ?? worded.find((cell) => headlineOf(cell.text).id));
}

/** A row that names a task says in another column what stops it. */
function addReason(entry: Entry): void {
  const reason = entry.body.find((cell) => REASON_COLUMN.equals(cell.label ?? ""));
  if (reason && !saysNothing(reason.text)) entry.title += ` — ${firstSentence(reason.text).replace(/\.$/, "")}`;
}

/** A heading that is only a number or a date takes its words from what stands under it. */
function borrowTitle(entry: Entry): void {
  const { body, block } = entry;
  const named = body.find((part) => /^(?:title|task|summary)$/.test(part.label ?? "") || /^task$/i.test(part.text));
  const source = named ?? fieldsOf(body, "because")[0] ?? fieldsOf(body, "waits")[0] ?? fieldsOf(body, "ask")[0];
  const status = fieldsOf(body, "status").find((field) => words(field.value).length > 2);
  const text = source
    ? valuesOf(source)[0]
    : (status?.value ?? body.find((part) => part.kind !== "heading" && !fieldKind(part))?.text);
  entry.name = headlineOf(firstSentence(text ?? "")).words.replace(/^\(([^()]*)\)$/, "$1");
  const reference = entry.id && entry.name ? block.text.slice(block.text.toUpperCase().indexOf(entry.id)) : "";
  entry.title = /^[\w .-]+\d$/.test(reference) && reference !== entry.id ? `${reference}: ${entry.name}` : entry.name;
}
