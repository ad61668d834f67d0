import { fold } from "../classify/terms.ts";
import { headlineOf } from "./headline.ts";
import type { Block } from "./outline/block.ts";
import { namesBlockers, roleOf } from "./sections.ts";
import { groupsEntries, isEntryHeading, isFormal, standsAsEntry } from "./shapes.ts";
import { REPORT } from "./vocabulary/sections.ts";
import { deniesBlockers, saysStopped } from "./wording.ts";

/** What a heading's neighbours say of it. */
export interface Setting {
  /** One of them is named for blockers, as in "Launch blockers". */
  hasNamedList: boolean;
  /** That one is numbered, so numbers count chapters and not entries. */
  hasChapters: boolean;
  /** They show what they hold, so a heading that shows nothing is most likely about something else. */
  isOrderly: boolean;
  /** One of them says what is stopped, so a section with no word of trouble in it is no entry. */
  isOutspoken: boolean;
}

export function settingOf(headings: Block[], followsEntries: boolean): Setting {
  const lists = headings.filter((heading) => roleOf(heading) === "blockers");
  const named = lists.filter(({ text }) => namesBlockers(text));
  const subjects = headings.filter((heading) => roleOf(heading) === null);
  const formal = subjects.filter((each) => holdsFormalEntries(each) || isEntryHeading(each));
  const hasLevels = subjects.some((each) => each.children.some(namesStoppage) && groupsEntries(each));
  const hasGroups = headings.some(
    (each) => roleOf(each) === "group" && !isReport(each) && !standsAsEntry(each, "group"),
  );
  const isClear = headings.some(
    ({ text, children }) => deniesBlockers(text) || deniesBlockers(children[0]?.text ?? ""),
  );
  return {
    isOutspoken: headings.some(namesStoppage),
    hasNamedList: named.length > 0,
    hasChapters: named.some((list) => headlineOf(list).isNumbered),
    isOrderly:
      followsEntries || hasLevels || isClear || hasGroups || lists.length > 0 || formal.length * 2 >= subjects.length,
  };
}

export function isReport(heading: Block): boolean {
  return REPORT.ends(fold(headlineOf(heading).words));
}

function namesStoppage({ kind, text }: Block): boolean {
  return kind === "heading" && saysStopped(text);
}

export function holdsFormalEntries({ children }: Block): boolean {
  return children.some((child) => (child.kind === "heading" ? isEntryHeading(child) : isFormal(child)));
}
