import { needsPerson } from "@blocker/claims";
import { askOf } from "@blocker/render";
import {
  isDismissed,
  isHeld,
  isOpen,
  plural,
  type RankedBlocker,
  shellWord,
  truncate,
  UNKNOWN_CATEGORY,
  words,
} from "@blocker/schema";
import { command, fields, paragraph, type Row, shortPath, style } from "./layout.ts";

const LONGEST_IN_A_CARD = 240;
const MOST_UNBLOCKS_IN_A_CARD = 3;
const LABEL_WIDTH = "Source".length;

/** A blocker with all that its owner needs in order to act. */
export function blockerCard(blocker: RankedBlocker, number: string): string {
  const rows: Row[] = askRows(blocker, MOST_UNBLOCKS_IN_A_CARD).map(([label, text]) => [
    label,
    text && truncate(text, LONGEST_IN_A_CARD),
  ]);
  const next: Row = ["Next", nextStep(blocker)];
  return `${titleLines(blocker, number)}\n${fields([...rows, ["Source", sourceOf(blocker)], next], number.length + 1, LABEL_WIDTH)}`;
}

/** A blocker as an item of a list. */
export function blockerLine(blocker: RankedBlocker, number: string): string {
  return `${titleLines(blocker, number)}\n${" ".repeat(number.length + 1)}${command(`show ${shellWord(blocker.handle)}`)}`;
}

/** The command that moves a blocker on. */
export function nextStep(blocker: RankedBlocker): string {
  const handle = shellWord(blocker.handle);
  if (!isOpen(blocker.status) || isHeld(blocker.status)) return command(`show ${handle}`);
  return command(needsPerson(blocker) ? `answer ${handle} "..."` : `claim ${handle}`);
}

/** What is asked, where, and what it frees, leaving out what only repeats the title. */
export function askRows(blocker: RankedBlocker, mostUnblocks = Number.POSITIVE_INFINITY): Row[] {
  const ask = askOf(blocker);
  const { blocked_because: reason, unblocks } = blocker;
  // An entry with no stated ask has its first sentence as one.
  const because = reason?.startsWith(ask) && /[.!?]$/.test(ask) ? reason.slice(ask.length).trim() : reason;
  const hidden = unblocks.length - mostUnblocks;
  const frees = [...unblocks.slice(0, mostUnblocks), ...(hidden > 0 ? [`${hidden} more`] : [])];
  return [
    ["Ask", !says(blocker.title, ask) && ask],
    ["Why", because && !says(`${blocker.title} ${ask}`, because) && because],
    ["Owner", blocker.owner_answer],
    ["Advice", blocker.recommended_choice],
    ["Where", blocker.where_to_act !== "Not applicable." && blocker.where_to_act],
    ["Frees", frees.map((item) => item.replace(/ ?;$/, "")).join("; ")],
  ];
}

export function factsOf(blocker: RankedBlocker): string {
  const { project, workstream, category, priority, leverage, waiting_on, status } = blocker;
  const state = isDismissed(blocker) ? "dismissed" : status;
  const facts = [
    style.magenta(workstream ? `${project}/${workstream}` : project),
    category !== UNKNOWN_CATEGORY && style.dim(category),
    style.dim(`P${priority}`),
    leverage > 0 && isOpen(status) && style.yellow(`holds up ${plural(leverage, "blocker")}`),
    waiting_on.length > 0 && isOpen(status) && style.dim(`waits on ${plural(waiting_on.length, "blocker")}`),
    blocker.possible_recurrence_of && style.yellow("seen before"),
    blocker.quiet && style.dim("quiet for over 14 days"),
    status !== "idle" &&
      style.green(isHeld(status) && blocker.claimed_by ? `${status} by ${blocker.claimed_by}` : state),
  ];
  return facts.filter(Boolean).join(style.dim(" · "));
}

export function sourceOf({
  source_artifact_path: path,
  source_artifact_id: id,
  source_line: line,
}: RankedBlocker): string {
  const place = path && shortPath(path) + (line ? `:${line}` : "");
  return [id, place].filter(Boolean).join(" in ");
}

function titleLines(blocker: RankedBlocker, number: string): string {
  return `${paragraph(style.bold(blocker.title), `${number} `, style.dim)}\n${paragraph(factsOf(blocker), " ".repeat(number.length + 1))}`;
}

function says(text: string, part: string): boolean {
  return words(text).join(" ").includes(words(part).join(" "));
}
