import type { Block } from "@blocker/triage";
import { BLUEPRINT_FILES, type Statement, type StatementKind, type StatementStatus } from "../types.ts";
import { type LabelledText, labelledTexts, listIn, textsUnder } from "./parts.ts";
import { leadingId, type Section } from "./sections.ts";
import { statusIn, statusNamed } from "./standing.ts";

const STATUS = /^(?:status|state|superseded by|replaced by)$/;
const LEVEL = /^(?:type|kind|level|strength|negotiable)$/;
const FORBIDS =
  /^(?:forbids?|(?:forbidden|banned|prohibited|disallowed|forbids?)(?: (?:terms?|paths?|words?|files?|dependencies|packages|terms and paths))?)$/;
const ALTERNATIVES =
  /^(?:(?:rejected |considered |other )?(?:alternatives?|options)(?: considered| rejected)?|rejected|not chosen)$/;
const REMARKS =
  /^(?:rationale|reasons?|why|consequences?|notes?|trade ?offs?|measure|metrics?|motivation|justification|enforcement|enforced by|verification|examples?|exceptions?|allowed|impact)$/;
const IGNORED =
  /^(?:context.*|background|problem.*|decision drivers|pros and cons.*|more information|date|added|owner|authority|authors?|deciders|references?|links?|source|id|#|no|version)$/;
const BINDING = /^(?:decision(?: outcome)?|rule|constraint|description|statement|supersedes|replaces)$/;
const KNOWN = new RegExp(
  [STATUS, LEVEL, FORBIDS, ALTERNATIVES, REMARKS, IGNORED, BINDING].map(({ source }) => source).join("|"),
);

const NUMBER = /^(?:[A-Z]{0,3}\d{1,3}[.)]|\d{1,2}\.\d{1,3}[.)]?(?= \(?\p{Lu})) /u;
const LABEL_IN_LINE = /[ (](?=(?:Forbids|Forbidden(?: terms| paths)?|Status|Rationale|Reason|Why):)/i;
const RUN_ON =
  /^(accepted|approved|active|[\d-]{10}|super[sc]eded by [\w -]{1,12}\d(?=\.? \p{L}))\.? (?!super[sc]ede)(\p{L}.*)/iu;

/** One item from its block and those that carry it on. Its ID is empty when it states none. */
export function statementOf(block: Block, following: Block[], section: Section, file: string): Statement {
  const { headline, rest } =
    block.kind === "row" ? splitRow(block, section) : { headline: block.text, rest: block.children };
  const named = leadingId(headline);
  const [written = "", ...inline] = (named?.rest ?? headline.replace(NUMBER, "")).split(LABEL_IN_LINE);
  const texts = [...inline.map(inlineLabel), ...labelledTexts([...rest, ...following], KNOWN)].flatMap(splitLabels);
  const [first = "", ...later] = texts
    .filter(({ label }) => !label || BINDING.test(label))
    .map(({ label, text }) => (/^(?:supersedes|replaces)$/.test(label) ? `Supersedes ${text}` : text));
  const openings = [statusIn(written, "title"), statusIn(first, "text")];
  const [title = "", ...details] = [...openings.flatMap(({ rest }) => rest), ...later];
  const statuses = texts.filter(({ label }) => STATUS.test(label));
  const stated = [...statuses.map(statusOf), ...openings.map(({ status }) => status)].filter((one) => one !== null);
  // A decision record is known by its status too, wherever it stands.
  const isDecision = section.kind === "passage" && stated.length > 0 && file === BLUEPRINT_FILES.architecture;
  const kind = kindOf(isDecision ? "adr" : named?.kind, section, textsUnder(texts, LEVEL)[0] ?? "");
  return {
    kind,
    id: named?.id ?? "",
    title,
    file,
    line: block.line,
    status: isStruckOut(block)
      ? "superseded"
      : (stated.find((one) => one !== "accepted") ?? section.status ?? "accepted"),
    excludes: kind === "non-goal" || (section.excludes && kind === section.kind),
    details: [...details, ...statuses.flatMap(({ text }) => /super[sc]edes .*/i.exec(text) ?? [])],
    remarks: textsUnder(texts, REMARKS),
    alternatives: textsUnder(texts, ALTERNATIVES),
    forbids: textsUnder(texts, FORBIDS).flatMap((list) => listIn(list.replace(/^(?:terms|paths): /i, ""))),
  };
}

/** A row reads as its ID and its first worded cell. In a table of the stack, every choice is part of the title. */
function splitRow({ children }: Block, section: Section): { headline: string; rest: Block[] } {
  const idCell = children.find(({ text }) => leadingId(text)?.rest === "");
  const worded = children.filter((cell) => cell !== idCell && /\p{L}/u.test(cell.text));
  const plain = worded.filter(({ label }) => !KNOWN.test(label ?? "") || BINDING.test(label ?? ""));
  const titles = section.kind === "stack" || section.kind === "passage" ? plain : plain.slice(0, 1);
  const headline = [idCell, ...titles].flatMap((cell) => cell?.text ?? []).join(": ");
  return { headline, rest: worded.filter((cell) => !titles.includes(cell)) };
}

/** Several fields may share a line: `Date: 2027-01-05 | Status: Accepted`. */
function splitLabels({ label, text }: LabelledText): LabelledText[] {
  const [first = "", ...inline] = text.split(LABEL_IN_LINE);
  return [{ label, text: first }, ...inline.map(inlineLabel)].flatMap(splitRunOn);
}

/** With no empty line under `Status: Accepted`, Markdown joins the next line to it. */
function splitRunOn({ label, text }: LabelledText): LabelledText[] {
  const [, value, rest] = (/^(?:status|date)$/.test(label) && RUN_ON.exec(text)) || [];
  if (!value || !rest) return [{ label, text }];
  return [
    { label, text: value },
    { label: "", text: rest },
  ];
}

function inlineLabel(written: string): LabelledText {
  const colon = written.indexOf(":");
  return {
    label: written.slice(0, colon).toLowerCase(),
    text: written
      .slice(colon + 1)
      .replace(/\)\.?$/, "")
      .trim(),
  };
}

/** The level may answer "Negotiable?". `SC` also stands for "security constraint", under a heading that says so. */
function kindOf(byId: StatementKind | undefined, section: Section, level: string): StatementKind {
  if (/^(?:hard|no)\b/i.test(level)) return "hard";
  if (/^(?:soft|yes)\b/i.test(level)) return "soft";
  return byId === "soft" && section.isSecurity ? "hard" : (byId ?? section.kind);
}

function isStruckOut(block: Block): boolean {
  const blocks = block.kind === "row" ? block.children.slice(0, 2) : [block];
  return blocks.some(
    ({ struck, text }) => struck !== null && (struck.length > text.length / 2 || leadingId(struck) !== null),
  );
}

function statusOf({ label, text }: LabelledText): StatementStatus | null {
  return label.endsWith(" by") && /\d/.test(text) ? "superseded" : statusNamed(text);
}
