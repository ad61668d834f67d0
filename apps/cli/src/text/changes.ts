import type { Changed, Claimed, Reported } from "@blocker/catalog";
import { type Handoff, isDismissed, needsOwnersWord, type RankedBlocker, shellWord } from "@blocker/schema";
import { askRows, command, factsOf, fields, heading, paragraph, sections, shortPath, style } from "@blocker/terminal";
import { NOTHING_TO_TAKE } from "./empty.ts";
import { mentionText } from "./mention.ts";
import { similarText } from "./similar.ts";

export function changedText(verb: string, { blocker, handoffs, freed }: Changed): string {
  const waits = blocker.status !== "resolved" && blocker.waiting_on.join(", ");
  const details = fields([
    ["Lease ends", blocker.lease_expires_at],
    ["Waits on", blocker.status !== "superseded" && waits],
    ["Into", blocker.superseded_by],
    ["Undo", isDismissed(blocker) && command(`reopen ${shellWord(blocker.handle)}`)],
    ["Owner runs", blocker.status === "unresolvable" && command(`answer ${shellWord(blocker.handle)} "..."`)],
  ]);
  return sections(
    [headline(verb, blocker), details].filter(Boolean).join("\n"),
    freed.length > 0 &&
      [heading("Now free", freed.length), ...freed.map((one) => paragraph(mentionText(one), "  "))].join("\n"),
    handoffs.length > 0 && [heading("Tell the agents that are not waiting"), ...handoffs.map(handoffText)].join("\n"),
  );
}

export function claimedText({ blocker, token }: Claimed): string {
  if (!blocker) return NOTHING_TO_TAKE;
  const rest = `${shellWord(blocker.handle)} --token ${token}`;
  const isOwners = needsOwnersWord(blocker.category);
  return sections(
    `${headline("Claimed", blocker)}\n${fields([...askRows(blocker), ["Check", blocker.check], ["Token", token], ["Lease ends", blocker.lease_expires_at]])}`,
    [
      "Then one of:",
      ...(isOwners ? [] : [`resolve ${rest} --proof "..."`]),
      `escalate ${rest} --reason ${isOwners ? "requires_user_decision" : "requires_user_input"} --detail "..."`,
      `release ${rest}`,
    ]
      .map((line, index) => (index === 0 ? line : `  ${command(line)}`))
      .join("\n"),
  );
}

export function reportedText({ blocker, created, similar }: Reported): string {
  return sections(
    `${headline(created ? "Reported" : "Already reported:", blocker)}\n${fields([
      ["ID", blocker.id],
      ["Waits on", blocker.waiting_on.join(", ")],
    ])}`,
    similar.length > 0 && `${heading("Nearest earlier blockers")}\n${similarText(similar)}`,
    `Next: ${command(`wait ${shellWord(blocker.handle)}`)}`,
  );
}

function headline(verb: string, blocker: RankedBlocker): string {
  return `${paragraph(`${style.green(verb)} ${style.bold(`"${blocker.title}"`)}`)}\n${paragraph(factsOf(blocker), "  ")}`;
}

function handoffText({ phrase, agent_role, note_path, missing }: Handoff): string {
  const remarks = [
    agent_role && `for ${agent_role}`,
    missing.length > 0 && `not known: ${missing.join(", ")}`,
    note_path && `note: ${shortPath(note_path)}`,
  ];
  return `  ${phrase}\n    ${style.dim(remarks.filter(Boolean).join(" · "))}`;
}
