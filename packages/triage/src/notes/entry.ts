import { words } from "@blocker/schema";
import { firstSentence } from "../classify/sentences.ts";
import { fieldKind, fieldsOf, valuesOf } from "./fields.ts";
import { type Headline, headlineOf, parseHeadline, type State, stateIn } from "./headline.ts";
import { type Block, descendants } from "./outline/block.ts";
import { heldUpIn, reasonIn, subjectCell } from "./rows.ts";
import { isVague } from "./sections.ts";
import { offersStates, stateOf } from "./state.ts";
import { hintsAtTrouble, isBlank, isNone, refersBack, saysNothing, saysStopped } from "./wording.ts";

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
  /** Whether its section lacks the form that blockers have in the sections beside it. */
  isOutOfPlace?: boolean;
}

/** Phases are renumbered as plans change. */
const PHASE = /^\[?Phase [\d./-]{1,12}\]?:? (?=\S)/;
/** `T5` or `P2-04` refers to a task and does not say what stops it. */
const CODE = /\b[A-Z]{1,2}\d/g;

/** `Blocker #2`, in any language. */
const ORDINAL = /^\p{L}{6,12} #?\d{1,3}(?!\S)/u;

/** `Hosting · 2031-02-03` says where and when, but not what. */
const DATED_AREA = /^[^·]{1,24} · \d{4}-\d\d-\d\d$/;

/** `Search`, `Chapter 3`, `M2 alerts`. */
const AREA = /^(?:[\w./-]+|\w+ \d+|[A-Z]\d+ \w+)$/;

/** Null for a placeholder, a template's blank or a mere reference to an earlier entry. */
export function entryOf(block: Block, body: Block[] = block.children): Entry | null {
  const cell = block.kind === "row" ? subjectCell(body) : null;
  if (block.kind === "row" ? !cell : block.label && !block.value && body.length === 0) return null;
  const source = cell ?? block;
  const headline = headlineOf(source);
  const [onlyAsk, otherAsk] = fieldsOf(body, "ask");
  const entry: Entry = {
    block,
    // A subject that is the row's only ask is its action as well.
    body: cell === onlyAsk && !otherAsk ? body : body.filter((part) => part !== cell),
    ...titleOf(source, headline),
    id: headline.id ?? parseHeadline((cell && body[0]?.text) ?? "").id,
    state: stateOf(source, headline, body),
  };
  const reason = cell ? reasonIn(entry.body, cell) : causeOf(entry);
  const namesNothing =
    !/\p{L}/u.test(entry.title.replace(CODE, "")) ||
    (headline.isAnnounced && /^\S+[ -]agent$/i.test(entry.title)) ||
    (block.kind !== "item" && !headline.isNumbered && isVague(entry.title));
  if (!cell && namesNothing) borrowTitle(entry);
  else if (!saysNothing(reason) && !isBlank(entry.title))
    entry.title += ` — ${firstSentence(reason).replace(/\.$/, "")}`;
  const lead = cell ? heldUpIn(body, cell) : taskBefore(headline, block);
  if (lead && !saysNothing(entry.title) && !isBlank(entry.title)) entry.title = `${lead}${entry.title}`;
  // A row that says only "B-2, resolved, nothing" still closes the section of that number.
  const isClosedId = cell && entry.id !== null && entry.title !== "" && !isOpen(entry);
  const isEmpty = saysNothing(entry.title) && !isClosedId && !isWrittenUp(entry);
  return offersStates(body) || isEmpty || isBlank(entry.title) || refersBack(entry.title, body) ? null : entry;
}

/** "Nothing has run against the bank" is a trouble, if it has a heading and an ID. */
function isWrittenUp({ block, id, title }: Entry): boolean {
  return block.kind === "heading" && id !== null && /^nothing (?:\S+ ){3}/i.test(title) && !isNone(title);
}

/** The number that a heading, item or row opens with. */
export function numberOf({ text, children }: Block): string | undefined {
  return /^#?(\d{1,4})\b/.exec(text || (children[0]?.text ?? ""))?.[1];
}

/** Every block that describes an entry, at any depth. */
export function blocksIn({ block, body }: Entry): Block[] {
  return descendants({ ...block, children: body });
}

export function isOpen(entry: Entry): boolean {
  return entry.state !== "settled";
}

export function asSettled(entry: Entry): Entry {
  return { ...entry, state: "settled" };
}

function titleOf(source: Block, headline: Headline): Pick<Entry, "title" | "name" | "remainder"> {
  const all = source.struck ? parseHeadline(source.struck).words : headline.words;
  const sentence = source.kind === "heading" ? all : firstSentence(all);
  const { words: title, reasonAt } = parseHeadline(sentence);
  const bold = parseHeadline(source.bold ?? "").words;
  const [clause = ""] = source.kind === "heading" ? [] : title.split(/ [—–] | -- |; /, 1);
  const name = [bold, clause].find(
    (part, index) => words(part.replace(/^Phase/, "")).length >= 2 + index && title.startsWith(part),
  );
  const detailStart =
    name === bold && /^(?: [—–-]|:)/.test(title.slice(bold.length)) ? bold.length + 2 : sentence.length;
  return {
    // In `DOC-1 (storage)` the ID is all the title there is.
    title: headline.id && /^\([^()]*\)$/.test(title) ? `${headline.id} ${title}` : title,
    name: (name ?? title.slice(0, reasonAt)).replace(PHASE, ""),
    remainder: all.slice(detailStart).trim(),
  };
}

/** In "T-14 signed build fails" the words go on from the task's ID. */
function taskBefore({ id, words }: Headline, { text }: Block): string {
  if (id && DATED_AREA.test(words)) return `${id} · `;
  if (!id || id.startsWith("B")) return "";
  const goesOn = text.split(" ").some((word, at, all) => word === id && /^\p{Ll}/u.test(all[at + 1] ?? ""));
  return goesOn ? `${id} ` : "";
}

/** A title that names only a task or an area is completed by what stops it: that field, its status or its one bullet. */
function causeOf({ block, body, title, remainder }: Entry): string {
  if (/ (?:is|are) blocked$/.test(title))
    return remainder || (body[0]?.kind === "line" && !body[0].label ? body[0].text : "");
  const [problem] = fieldsOf(body, "because");
  // In a log, `BLOCKER — coordinator` says only who is stopped.
  const isWriter = headlineOf(block).isAnnounced && /^[$@]?[a-z-]+$/.test(title);
  if (problem && (isWriter || DATED_AREA.test(title))) return valuesOf(problem)[0] ?? "";
  const parts = block.kind === "item" ? body.flatMap((part) => [part, ...part.children]) : body;
  const field = parts.find((part) => /^block(?:ers?|ed by|ed on)$/i.test(part.label ?? part.text));
  if (field) return saysStopped(title) ? "" : (valuesOf(field)[0] ?? "");
  if (block.kind !== "heading") return block.kind === "item" && !remainder ? troubleUnder(title, body) : "";
  const status =
    fieldsOf(body, "status")
      .flatMap(valuesOf)
      .find((value) => stateIn(value) === "blocked") ?? "";
  if (!hintsAtTrouble(title) && words(status).length > 4) return status.replace(/^blocked\. /i, "");
  const bullet = body.length === 1 && body[0]?.kind === "item" && !body[0].label ? body[0].text : "";
  return bullet && hintsAtTrouble(bullet) && !hintsAtTrouble(title) ? bullet : troubleUnder(title, body);
}

/** An area says where the trouble is, and the first line under it what it is. */
function troubleUnder(title: string, body: Block[]): string {
  if (!AREA.test(title) || hintsAtTrouble(title) || body.some(fieldKind)) return "";
  const [first] = body;
  return first && first.kind !== "heading" && hintsAtTrouble(first.text) ? first.text : "";
}

/** A heading that is only a number or a date takes its words from what stands under it. */
function borrowTitle(entry: Entry): void {
  const { body, block } = entry;
  const named = body.find((part) => /^(?:title|task|summary)$/.test(part.label ?? "") || /^task$/i.test(part.text));
  const prose = body.find((part) => part.kind !== "heading" && !fieldKind(part));
  const ask = fieldsOf(body, "ask").find(({ kind }) => kind !== "heading" || !prose);
  const source = named ?? fieldsOf(body, "because")[0] ?? fieldsOf(body, "waits")[0] ?? ask;
  const status = fieldsOf(body, "status").find(({ value }) => value.includes(" ") && words(value).length > 2);
  const text = source ? valuesOf(source)[0] : (status?.value ?? prose?.text);
  entry.name = parseHeadline(firstSentence(text ?? "")).words.replace(/^\(([^()]*)\)$/, "$1");
  // The ID is what the note's other lines, and its readers, know the entry by.
  const reference = entry.id && entry.name ? block.text.slice(block.text.toUpperCase().indexOf(entry.id)) : "";
  const isTelling = /^[\w .·-]+\d$/.test(reference) && (reference !== entry.id || reference.includes("-"));
  const [lead] = isTelling ? [reference] : ((entry.name && ORDINAL.exec(block.text)) ?? []);
  const area = entry.name && body.find((part) => /^(?:area|subject|topic)$/.test(part.label ?? ""));
  const told = area ? `${area.value} — ${entry.name}` : entry.name;
  entry.title = lead ? `${lead}: ${told}` : told;
}
