import { oneLine, redactSecrets, STALL_CLASSES, type StallClass } from "@blocker/schema";

interface Entry {
  signature: string;
  repair: string;
  failed: string[];
}

const ENTRIES: Record<StallClass, Entry> = {
  "handoff-break": {
    signature:
      "Work or a question was passed on, and the other end has no card, no wake and no turn. Or one prompt keeps firing and nothing comes of it.",
    repair:
      "Keep the work item and who holds it. Send one precise pointer to the session that answers for it, by its ID, since a role may lead nowhere.",
    failed: [
      "Sending the same wake again.",
      "A second work item for the same job.",
      "Swapping the holder merely because it is quiet.",
    ],
  },
  "red-proof": {
    signature:
      "A review failed after its producer's card had closed. The work is still wanted, and no open card covers the fix.",
    repair:
      "Send the verdict and its commit to the producer. If it holds no live card, open one small repair card on the same work item.",
    failed: [
      "Bringing in one more reviewer.",
      "A second producer beside the first.",
      "Reassigning a fix that somebody already owns.",
    ],
  },
  "supervision-dark": {
    signature:
      "Started work has been silent far longer than its holder's habit. Nothing is running, scheduled or chasing it, and no hold explains that.",
    repair:
      "Open one successor card for the same holder and work item, naming the old card. The holder resumes from the old card's attests, closes it, and schedules its own next turn. Check that the new card is supervised. Close finished work instead.",
    failed: [
      "Asking for an attest on the dropped card, which resets nothing.",
      "A wake with no new card.",
      "A copy of the work item.",
      "Another holder.",
    ],
  },
  "retry-exhausted": {
    signature:
      "Supervision has used all its prods on live work and stopped. Builds that count prods sent, rather than prods heard, lose them all in every outage.",
    repair: "The successor card, as for supervision-dark. A build that counts only prods that were heard prevents it.",
    failed: ["A wake or an attest on the old card, whose counters stay spent."],
  },
  "false-blocker": {
    signature: "Work calls itself blocked, but no hold is on record, or what the hold waited for is over.",
    repair:
      "Check the claim. If it is true, someone with the authority records it for exactly that session and plans its end. If not, say so and restart the work.",
    failed: [
      "Repeating the holder's own claim.",
      "Taking a note for a recorded hold.",
      "A block on a wider or different scope.",
    ],
  },
  "motion-without-advancement": {
    signature:
      "Turns and filings go on while the commit, artifacts, verdict and holds stay the same. Four review rounds on one card, or one call repeated in a turn, are cases of it.",
    repair:
      "Name what has not changed, once. Raise a review spin again only when its rounds have doubled, and tell the owner only if it holds up a release.",
    failed: [
      "Taking a new turn for progress.",
      "Bringing in one more reviewer.",
      "Sending the same wake again.",
      "More filings that report no change.",
    ],
  },
  "cannot-run": {
    signature: "Turns fail before any work begins, on a limit, a login, a model, an adapter or the host.",
    repair:
      "Record the turn, its error and what would cure it, and tell the owner once. A card that is also dark gets its successor, which saves the obligation and cures nothing.",
    failed: [
      "Further wakes.",
      "Blaming the holder.",
      "Moving the work to an unrelated session.",
      "Reading a new card as a sign that the provider is back.",
    ],
  },
  "no-card": {
    signature: "A step is needed, and no open card makes it anyone's job.",
    repair: "Tell the owner, who can staff it.",
    failed: ["Waiting for a counter to notice: nothing counts a card that was never opened."],
  },
};

const INTRODUCTION = `# Stall guide

Work is stalled when it is still owed and nothing is left that would move it. Slow work is not stalled, nor is work
behind a hold that is still true.

This file is yours to edit. The patrol adds each repair that did not clear its finding, and never takes a step whose
ID stands here in backticks. Delete such a line to allow one more try.`;

/** The guide before anything has been learned. */
export function firstGuide(): string {
  const sections = STALL_CLASSES.map((name) => {
    const { signature, repair, failed } = ENTRIES[name];
    return `## ${name}\n\n**Signature.** ${signature}\n\n**Repair.** ${repair}\n\n**Proven not to work.**\n\n${failed.map((line) => `- ${line}`).join("\n")}`;
  });
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}

/** How the guide names a step that must not be taken again. */
export function stepMark(sourceId: string, actionId: string): string {
  return `\`${oneLine(redactSecrets(`${sourceId} ${actionId}`)).replaceAll("`", "'")}\``;
}
