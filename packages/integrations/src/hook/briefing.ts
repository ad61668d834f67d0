import { QUOTE_RULE, quote } from "@blocker/agent";
import type { Context } from "@blocker/catalog";
import { needsPerson } from "@blocker/claims";
import {
  type Blocker,
  isHeld,
  messageOf,
  oneLine,
  type Project,
  plural,
  redactSecrets,
  truncate,
} from "@blocker/schema";
import { readOptional, type StoredBlocker } from "@blocker/store";
import { MOST_SHOWN, RECENT_DAYS, readNews } from "./news.ts";

const MOST_NOTES_SHOWN = 3;
const LONGEST = { name: 120, words: 400, note: 800 };

/** What was unblocked lately and what is still blocked, short enough to start every session with. Null for no news. */
export async function briefing(context: Context, project: Project): Promise<string | null> {
  const { resolved, notes, open, unreadable } = await readNews(context, project);
  const lately = `in the last ${RECENT_DAYS} days`;
  const latest = resolved.slice(0, MOST_SHOWN);
  const cleared = latest.filter((blocker) => !blocker.peek().declined);
  const declined = latest.filter((blocker) => blocker.peek().declined);
  const parts = [
    section(`Unblocked ${lately}`, "unblocked", cleared.map(closedLine)),
    section(`Declined by the owner ${lately}, so do not go ahead with`, "declined", declined.map(closedLine)),
    more(resolved.length - MOST_SHOWN, "closed lately", "--status resolved --project ."),
    section("Word from other projects", "handoffs", notes.slice(0, MOST_NOTES_SHOWN).map(noteLine)),
    notes.length > MOST_NOTES_SHOWN && `${notes.length - MOST_NOTES_SHOWN} more are in .dev/ai/unblocks/.`,
    section("Still blocked", "blocked", open.slice(0, MOST_SHOWN).map(openLine)),
    more(open.length - MOST_SHOWN, "open", "--project ."),
    unreadable > 0 && `This may be incomplete: \`blocker doctor\` names ${plural(unreadable, "problem")}.`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return [`Blocker's news for this project; its \`show\` tool has more on each ID. ${QUOTE_RULE}`, ...parts].join(
    "\n\n",
  );
}

function section(heading: string, name: string, lines: string[]): string | null {
  return lines.length > 0 ? `${heading}:\n${quote(name, lines.join("\n"))}` : null;
}

function more(count: number, what: string, options: string): string | null {
  return count > 0 ? `${count} more ${what}: use the \`list\` tool, or \`blocker list ${options}\`.` : null;
}

function closedLine(stored: StoredBlocker): string {
  const blocker = stored.peek();
  const { resolution, owner_answer } = blocker;
  const proof = resolution && resolution !== owner_answer && `Cleared by: ${brief(resolution, LONGEST.words)}`;
  return entry(blocker, proof);
}

function openLine(stored: StoredBlocker): string {
  const blocker = stored.peek();
  const { status, title, user_action_required: action } = blocker;
  const state = isHeld(status)
    ? "An agent has claimed it"
    : needsPerson(blocker)
      ? "It waits for the owner"
      : "Unclaimed";
  return entry(blocker, action && action !== title ? `${state}. Needed: ${brief(action, LONGEST.name)}` : `${state}.`);
}

function entry({ id, title, owner_answer }: Readonly<Blocker>, detail: string | null | undefined | false): string {
  const answer = owner_answer && `The owner said: ${brief(owner_answer, LONGEST.words)}`;
  return [`- ${brief(title, LONGEST.name)} (${brief(id, LONGEST.name)})`, answer, detail].filter(Boolean).join("\n  ");
}

function noteLine(path: string): string {
  try {
    return `- ${brief(readOptional(path) ?? "", LONGEST.note)}`;
  } catch (error) {
    return `- ${brief(`${path} cannot be read. ${messageOf(error)}`, LONGEST.note)}`;
  }
}

/** Secrets go first, since a cut could leave part of one that no longer looks like it. */
function brief(text: string, limit: number): string {
  return truncate(oneLine(redactSecrets(text)), limit);
}
