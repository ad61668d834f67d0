import { askOf } from "@blocker/render";
import { oneLine, plural, type RankedBlocker, redactSecrets, shellWord, truncate } from "@blocker/schema";

export const MOST_IN_A_NOTICE = 10;
const LONGEST_ENTRIES = 3000;
const LONGEST_TEXT = 200;
const LONGEST_PROJECT = 60;

/** One message for a batch of `total` blockers, of which these rank first. */
export function noticeText(first: readonly RankedBlocker[], total: number): string {
  let length = 0;
  const entries = first.map(entryOf).filter((entry) => {
    length += entry.length;
    return length <= LONGEST_ENTRIES;
  });
  const rest = total - entries.length;
  return [
    `Blocker: ${plural(total, "blocker")} ${total === 1 ? "needs" : "need"} you`,
    ...entries,
    `${rest > 0 ? `And ${rest} more. ` : ""}See them all: blocker inbox`,
  ].join("\n");
}

function entryOf(blocker: RankedBlocker): string {
  const { project, category, handle } = blocker;
  const [title, ask] = [excerpt(blocker.title), excerpt(askOf(blocker))];
  const word = shellWord(oneLine(handle));
  const lines = [
    `- ${excerpt(project, LONGEST_PROJECT)}: ${title} (${category})`,
    ask !== title && ask,
    // Part of an ID would make a command that fails.
    word.length <= LONGEST_TEXT && `blocker answer ${word} "..."`,
  ];
  return lines.filter(Boolean).join("\n  ");
}

/** Redacted before it is cut, since half a secret is not recognized. */
function excerpt(text: string, limit = LONGEST_TEXT): string {
  return truncate(redactSecrets(oneLine(redactSecrets(text))), limit);
}
