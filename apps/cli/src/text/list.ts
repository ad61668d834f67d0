import type { BlockerList, ListOptions } from "@blocker/catalog";
import type { RankedBlocker } from "@blocker/schema";
import { blockerCard, blockerLine, command, heading, problemsText, sections } from "@blocker/terminal";
import { NO_PROJECTS, NOTHING_TO_TAKE } from "./empty.ts";
import { numbered } from "./numbered.ts";

export function listText(list: BlockerList, options: ListOptions): string {
  const { all, status, project, workstream, category, tag } = options;
  const isFiltered = [status, project, workstream, category, tag].some((value) => value !== undefined);
  const none = isFiltered
    ? `No blocker fits. Leave out a filter, or run ${command("list --all")}`
    : `No ${all ? "" : "open "}blockers are known. To look again: ${command("scan")}`;
  return pageText(list, options, all || status ? "Blockers" : "Open blockers", none);
}

export function searchText(list: BlockerList, options: ListOptions): string {
  return pageText(
    list,
    options,
    "Found",
    `No blocker has all those words. Try fewer, or ${command('similar --text "..."')}`,
  );
}

export function nextText(blocker: RankedBlocker | null): string {
  return blocker ? blockerCard(blocker, "→") : NOTHING_TO_TAKE;
}

function pageText(list: BlockerList, { offset = 0 }: ListOptions, title: string, none: string): string {
  if (list.projects === 0) return NO_PROJECTS;
  return sections(
    list.total > 0 ? heading(title, list.total) : none,
    numbered(list.blockers, blockerLine, offset + 1).join("\n\n"),
    list.total > 0 && offset >= list.total && `--offset ${offset} is past the last of them.`,
    list.more,
    problemsText(list.problems),
  );
}
