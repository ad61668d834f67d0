import type { Mention, Shown } from "@blocker/catalog";
import { ago, isDismissed, isHeld, isOpen, type RankedBlocker, shellWord } from "@blocker/schema";
import {
  askRows,
  command,
  factsOf,
  fields,
  heading,
  nextStep,
  paragraph,
  type Row,
  sections,
  shortPath,
  sourceOf,
  style,
} from "@blocker/terminal";
import { mentionText } from "./mention.ts";

const LABEL_WIDTH = "Seen before".length;

export function showText({ blocker, upstream, downstream, recurrence_of, log }: Shown, now: Date): string {
  const { owner_action_summary: summary, created_at, resolved_at, claimed_at } = blocker;
  const when = (time: string | null): string | null => time && `${ago(time, now)} ${style.dim(`(${time})`)}`;
  const group = (rows: Row[]): string => fields(rows, 2, LABEL_WIDTH);
  const handle = shellWord(blocker.handle);
  return sections(
    `${paragraph(style.bold(blocker.title))}\n${paragraph(factsOf(blocker))}`,
    group([["Summary", !summary?.includes(blocker.user_action_required) && summary], ...askRows(blocker)]),
    group([
      ...mentionRows("Waits on", upstream),
      ...mentionRows(isOpen(blocker.status) ? "Holds up" : "Held up", downstream),
      [
        "Seen before",
        recurrence_of && `${mentionText(recurrence_of)}, confidence ${blocker.recurrence_confidence?.toFixed(2)}`,
      ],
    ]),
    group([
      ["Tags", blocker.tags.join(", ")],
      ["Related", blocker.related_work.join("; ")],
      ["Opened", when(created_at)],
      ["Claimed", when(claimed_at)],
      ["Lease ends", blocker.lease_expires_at],
      ["Check", blocker.check],
      ["Resolution", blocker.resolution !== blocker.owner_answer && blocker.resolution],
      ["Merged into", blocker.superseded_by],
      ["Resolved", when(resolved_at)],
      ["Source", sourceOf(blocker)],
      ["ID", blocker.id],
      ["File", shortPath(blocker.path)],
    ]),
    log.length > 0 && [heading("History"), ...log.map((event) => paragraph(event, "  - ", style.dim))].join("\n"),
    `Next: ${isOpen(blocker.status) && !isHeld(blocker.status) ? nextStep(blocker) : command(`similar ${handle}`)}`,
    fields(correctionRows(blocker, handle), 0),
  );
}

function correctionRows(blocker: RankedBlocker, handle: string): Row[] {
  if (isDismissed(blocker)) return [["A blocker after all?", command(`reopen ${handle}`)]];
  if (blocker.source_digest === undefined || !isOpen(blocker.status)) return [];
  return [
    ["Not a blocker?", command(`dismiss ${handle}`)],
    ["Wrong category?", command(`categorize ${handle} <category>`)],
  ];
}

function mentionRows(label: string, mentions: readonly Mention[]): Row[] {
  return mentions.map((mention, index) => [index === 0 ? label : "", mentionText(mention)]);
}
