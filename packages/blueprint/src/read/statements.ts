import { type Block, descendants } from "@blocker/triage";
import type { Statement, StatementKind } from "../types.ts";
import { continuation } from "./parts.ts";
import { leadingId, type Section, sectionNamed } from "./sections.ts";
import { statusIn } from "./standing.ts";
import { statementOf } from "./statement.ts";

const PROSE: Section = { kind: "passage", excludes: false };
/** Headings whose text lays nothing down. */
const ASIDE =
  /^\P{L}*(?:(?:adr |entry )?template|(?:table of )?contents|(?:revision |change )?history|open questions|references|glossary|how to)\b/iu;

/** The items of a document, in headings, lists, tables or paragraphs. Outside a named section they are of kind `rest`. */
export function statementsIn(root: Block, file: string, rest: StatementKind): Statement[] {
  const found: Statement[] = [];

  function add(block: Block, section: Section, following: Block[] = []): void {
    found.push(statementOf(block, following, section, file));
  }

  function visit(blocks: Block[], around: Section): void {
    const hasEntries = blocks.some((block) => block.kind !== "line" || block.children.length > 0 || hasId(block));
    let section = around;
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index] as Block;
      const named = isLeadIn(block) || isCaption(block, blocks[index + 1]) ? sectionNamed(block.text, section) : null;
      if (hasId(block)) {
        const following =
          block.kind === "line" ? continuation(blocks, index, (next) => hasId(next) || opensSection(next)) : [];
        add(block, section, following);
        index += following.length;
      } else if (named && block.kind === "line" && block.children.length === 0) section = named;
      else if (named) visit(block.children, named);
      else if (block.kind === "heading") visitHeading(block, around);
      else if (block.kind === "row") visitRow(block, section);
      else visitText(block, section, hasEntries);
    }
  }

  function visitHeading(block: Block, section: Section): void {
    if (ASIDE.test(block.text)) return;
    if (section.kind === "passage" && isDecision(block)) add(block, { kind: "adr", excludes: false });
    else if (section.kind === "passage" || section.kind === "stack" || isGroup(block, section))
      visit(block.children, section);
    else add(block, section);
  }

  /** Columns such as "In scope" and "Out of scope" are lists side by side. */
  function visitRow(row: Block, section: Section): void {
    const columns = row.children.map((cell) => sectionNamed(cell.label ?? "", section));
    if (!columns.some((column) => column?.excludes) || !columns.every(Boolean)) add(row, section);
    else for (const [index, cell] of row.children.entries()) add(cell, columns[index] ?? section);
  }

  function visitText(block: Block, section: Section, hasEntries: boolean): void {
    const labelled = block.label && block.value ? sectionNamed(block.label, section) : null;
    const isIntroduction = block.kind === "line" && hasEntries && block.bold === null;
    if (labelled?.kind === "non-goal" || labelled?.kind === "goal") add({ ...block, text: block.value }, labelled);
    else if (block.text.endsWith(":") || descendants(block).some(hasId)) {
      add({ ...block, children: [] }, block.kind === "item" && section.excludes ? section : PROSE);
      visit(block.children, section);
    } else add(block, isIntroduction && section.kind !== "stack" ? PROSE : section);
  }

  const isEntry =
    hasId(root) || (sectionNamed(root.text, PROSE) && !root.children.some(({ kind }) => kind === "heading"));
  visit(isEntry ? [root] : root.children, { kind: rest, excludes: false });
  return found.filter(({ title, forbids }) => /\p{L}/u.test(title) || forbids.length > 0);
}

function hasId(block: Block): boolean {
  return block.kind === "row"
    ? block.children.slice(0, 2).some(({ text }) => leadingId(text) !== null)
    : leadingId(block.text) !== null;
}

/** A decision record is known by its parts, whatever it is called. */
function isDecision({ text, children }: Block): boolean {
  const hasStatus =
    statusIn(text, "title").status ?? (children[0]?.kind === "line" && statusIn(children[0].text, "text").status);
  return Boolean(hasStatus) || children.some(({ label, text }) => /^decision(?: outcome)?$/i.test(label ?? text));
}

function isLeadIn({ kind, text, bold, children }: Block): boolean {
  return kind === "heading" || text.endsWith(":") || (text === bold && (kind === "line" || children.length > 0));
}

/** Plain text has no headings, only a word or two above each list. */
function isCaption({ kind, text }: Block, next: Block | undefined): boolean {
  return kind === "line" && next?.kind === "item" && /^[\p{L}' -]{4,24}$/u.test(text);
}

function opensSection(block: Block): boolean {
  return isLeadIn(block) && !/^(?:forbid|prohibit|ban)/i.test(block.text) && sectionNamed(block.text, PROSE) !== null;
}

/** `### Security` above a list groups items; `### No tracking` above a paragraph is one. */
function isGroup(heading: Block, { kind }: Section): boolean {
  if (descendants(heading).some(hasId)) return true;
  if (kind === "adr" || /^(?:no|never|\d+\.)\s/i.test(heading.text)) return false;
  const isField = ({ label }: Block): boolean => /^(?:forbid|rule|rationale|reason|why|status)/.test(label ?? "");
  return heading.children.some((child) => child.kind !== "line") && !heading.children.some(isField);
}
