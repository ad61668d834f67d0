import { firstFew, plural } from "@blocker/schema";
import { sha256 } from "../hash.ts";
import { BLUEPRINT_FILES } from "../types.ts";
import { type CascadeState, STATUS_FILES } from "./status.ts";

/** Something that only the owner can settle. It stands for as long as its cause does. */
export interface OwnerDecision {
  key: string;
  title: string;
  action: string;
  because: string;
  category: string;
  /** Relative to the project. */
  where: string;
  unblocks: string[];
}

const MOST_NAMED = 10;

export function someOf(ids: string[]): string {
  return firstFew(ids, MOST_NAMED);
}

export function missingFilesDecision(files: string[]): OwnerDecision {
  return {
    key: `missing ${files.join(" ")}`,
    title: "The blueprint is incomplete",
    action: `Create or restore ${files.join(", ")}. \`blocker blueprint init\` writes starter files.`,
    because: "No work can be checked against the vision until all four blueprint files can be read.",
    category: "File/input needed",
    where: files[0] ?? BLUEPRINT_FILES.vision,
    unblocks: [],
  };
}

export function corruptChangelogDecision(file: string, fault: string): OwnerDecision {
  return {
    key: "corrupt changelog",
    title: "The blueprint's changelog is corrupt",
    action: `Inspect and fix ${file}.`,
    because: fault,
    category: "File/input needed",
    where: file,
    unblocks: [],
  };
}

export function pivotDecision({ cascade_blocked_wos: blocked, cascade_entries: entries }: CascadeState): OwnerDecision {
  return {
    key: `pivot ${sha256([entries[0], ...blocked.toSorted()].join()).slice(0, 12)}`,
    title: `A change of vision stops ${plural(blocked.length, "work order")}`,
    action: `Decide whether to rework or drop ${someOf(blocked)}.`,
    because: `They conflict with the new direction, or have no purpose in it. ${STATUS_FILES.cascade} gives each reason.`,
    category: "Architecture/product decision needed",
    where: STATUS_FILES.cascade,
    unblocks: blocked.slice(0, MOST_NAMED),
  };
}
