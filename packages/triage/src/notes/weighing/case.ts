import { groupBy, oncePerObject, sumOf } from "@blocker/schema";
import { sentences } from "../../classify/sentences.ts";
import { fold } from "../../classify/terms.ts";
import { isBlockerFile, tellsOfWork } from "../candidates.ts";
import { withCaptions } from "../captions.ts";
import { type Entry, isOpen } from "../entry.ts";
import { headlineOf } from "../headline.ts";
import { type Block, descendants } from "../outline/block.ts";
import { namesBlockers, roleOf } from "../sections.ts";
import { listsWaitingWork, namesList } from "../shapes.ts";
import { BLOCKERS } from "../vocabulary/blockers.ts";
import { HANDBOOK } from "../vocabulary/signs.ts";
import { deniesBlockers, hintsAtTrouble } from "../wording.ts";
import { hasForm, isClaiming, isMarked } from "./evidence.ts";

const CALLS_BLOCKED = /^\P{L}{0,4}blocked\b|^⛔|\bblockers?[:?] |^\[[\w .]{1,20} blocker\]/iu;

/** An open entry in its place. */
export interface Case {
  entry: Entry;
  /** What it stands under. */
  parent: Block;
  /** The open entries there, itself included. */
  list: Entry[];
  /** Whether that is plainly a list of blockers. */
  isListed: boolean;
  /** Whether it is an item or a row of such a list. */
  isItem: boolean;
  /** Whether its own line has the word, as in `Blockers: no gas`. */
  isCalledBlocker: boolean;
  note: NoteFacts;
}

interface NoteFacts {
  root: Block;
  length: number;
  isHandbook: boolean;
  /** Whether its opening says that there are no blockers, or that examples follow. */
  isDisowned: boolean;
  hasMarkedEntry: boolean;
  hasFormalEntry: boolean;
}

export function casesOf(file: string, root: Block, entries: Entry[]): Case[] {
  const blocks = [root, ...descendants(root)];
  const calling = new Set(blocks.filter(callsItselfBlocker).map(({ line }) => line));
  const holders = blocks.flatMap((block) => (block.kind === "row" ? [] : [block, ...captionsIn(block)]));
  const parents = new Map(holders.flatMap((parent) => parent.children.map(({ line }) => [line, parent] as const)));
  const parentOf = ({ line }: Block): Block => parents.get(line) ?? root;
  const open = entries.filter(isOpen);
  const places = [...groupBy(open, ({ block }) => `${parentOf(block).line}`).values()].flatMap((list) => {
    const parent = parentOf((list[0] as Entry).block);
    // A line that opens a section and leads into a list only introduces it.
    const holder = parent.kind === "line" && firstListIn(parentOf(parent)) === parent ? parentOf(parent) : parent;
    const isNamed = isList(file, root, holder) || isList(file, root, parent);
    // Paragraphs above a file's headings are its preamble.
    const hasPreamble = parent === root && root.children.some(({ kind }) => kind === "heading");
    return list.map((entry) => ({
      entry,
      parent,
      list,
      isNamed: isNamed && !(hasPreamble && entry.block.kind === "line"),
    }));
  });
  const placed = open.filter(({ isOutOfPlace }) => !isOutOfPlace);
  const note: NoteFacts = {
    root,
    length: sumOf(blocks.map(({ text }) => text.length)),
    isHandbook: !tellsOfWork(file) && HANDBOOK.occursIn(fold(`${file.slice(file.lastIndexOf("/") + 1)} ${root.text}`)),
    isDisowned: isBlockerFile(file) && root.children.some(disowns),
    hasMarkedEntry: placed.some(isMarked),
    hasFormalEntry: placed.some(hasForm),
  };
  // Where no list is named, the sections of a blockers file sort its entries by area or person.
  const hasGroups = isBlockerFile(file) && !places.some(({ isNamed }) => isNamed) && !note.hasFormalEntry;
  return places.map(({ isNamed, ...place }) => {
    const { line, kind } = place.entry.block;
    const isListed = isNamed || (hasGroups && place.parent.kind === "heading" && place.parent !== root);
    return { ...place, isListed, isItem: isListed && /item|row/.test(kind), isCalledBlocker: calling.has(line), note };
  });
}

/** Whether the note leaves no question that it gives the entry as a blocker. */
export function isPlain({ entry, parent, isListed, isItem, isCalledBlocker, note }: Case): boolean {
  if (isItem || isCalledBlocker || entry.block.box !== null) return true;
  const isOutshone = (note.hasMarkedEntry && !isMarked(entry)) || (note.hasFormalEntry && !hasForm(entry));
  const mayIntroduce = parent === note.root && entry.block.kind === "line" && !hasForm(entry);
  return (isListed && !isOutshone && !mayIntroduce) || isClaiming(entry);
}

function disowns(block: Block): boolean {
  if (block.kind !== "line") return false;
  const introducesExamples = block.children.length === 0 && /^examples?\b.*:$/i.test(block.text);
  return introducesExamples || sentences(block.text).some(deniesBlockers);
}

const firstListIn = oncePerObject(
  (block: Block): Block | null =>
    block.children.find(({ kind, children }) => kind !== "line" || children.length > 0) ?? null,
);

function callsItselfBlocker({ label, text }: Block): boolean {
  return (label !== null && namesBlockers(label)) || CALLS_BLOCKED.test(text);
}

function captionsIn({ children }: Block): Block[] {
  return withCaptions(children).filter(({ kind, text }) => /line|item/.test(kind) && isTitleOfList(text));
}

function isList(file: string, root: Block, block: Block): boolean {
  if (block === root && isBlockerFile(file)) return !isAccount(root);
  // Outside the notes that tell how work stands, "Blocked" and "Waiting" may be about the product.
  if (!tellsOfWork(file) && !BLOCKERS.occursIn(fold(block.text))) return false;
  return block.kind === "heading" ? namesList(block) || listsWaitingWork(block) : isTitleOfList(block.text);
}

function isTitleOfList(text: string): boolean {
  return text.length < 40 && namesBlockers(text);
}

/** Under a title that names one trouble stands its account. */
function isAccount(root: Block): boolean {
  const { words, isAnnounced } = headlineOf(root);
  return roleOf(root) === null && !/blockers/i.test(words) && (isAnnounced || hintsAtTrouble(words));
}
