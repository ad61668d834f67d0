import type { Blocker, Handoff } from "@blocker/schema";
import { code, text } from "./markdown.ts";
import { fixOf, prose } from "./prose.ts";

const LONGEST_OUTCOME = 2000;

/** How a note shows a user's words, and how it shows a path or an ID. */
interface Quoting {
  words(value: string): string;
  name(value: string): string;
}

const MARKDOWN: Quoting = { words: text, name: (value) => (/[<[`]/.test(value) ? code(value) : value) };
const PLAIN: Quoting = { words: String, name: String };

/** The note in `.dev/ai/unblocks/` for the handoffs that go to one project: a few plain sentences. */
export function renderHandoffNote(closed: Blocker, handoffs: readonly Handoff[]): string {
  return `${sentences(closed, handoffs, MARKDOWN).join("\n")}\n`;
}

/** The same for an agent that waits. */
export function handoffMessage(closed: Blocker, handoffs: readonly Handoff[]): string {
  return sentences(closed, handoffs, PLAIN).join("\n");
}

/** One line of the portfolio decision memory. */
export function renderDecision(answered: Blocker, answer: string, time: string): string {
  const verdict = answered.declined ? "declined" : "answered";
  return `- ${time} — ${text(answered.project)} — ${text(answered.title)} — ${verdict}: ${text(answer)} (${text(answered.id)})\n`;
}

function sentences(closed: Blocker, handoffs: readonly Handoff[], { words, name }: Quoting): string[] {
  const quote = (value: string, limit?: number): string => `"${words(prose(value, limit))}"`;
  const named = (value: string): string => name(prose(value, LONGEST_OUTCOME));
  const outcome = fixOf(closed);
  const isAnswer = Boolean(outcome) && outcome === closed.owner_answer;
  const how = closed.declined ? "The owner declined it" : isAnswer ? "The owner answered" : "What cleared it";
  const earlierWords =
    !isAnswer && closed.owner_answer ? `, after the owner said ${quote(closed.owner_answer, LONGEST_OUTCOME)}` : "";
  const evidence = handoffs[0]?.evidence_path;
  const freed = [...new Set(handoffs.flatMap((handoff) => handoff.freed_blocker_id ?? []))];
  const { source_artifact_path: source, source_line: line } = closed;
  const listsIt = closed.source_key && !closed.source_settled && handoffs.some((handoff) => !handoff.freed_blocker_id);
  const entry = closed.source_key?.startsWith("note:") ? "Remove its entry from" : "Take its blocked status off in";
  return [
    `The blocker ${quote(closed.title)} in ${named(closed.project)} is closed; its ID is ${named(closed.id)} and its file is ${named(closed.path)}.`,
    outcome ? `${how}: ${quote(outcome, LONGEST_OUTCOME)}${earlierWords}.` : "Its resolution log says what cleared it.",
    evidence && `The evidence is in ${named(evidence)}.`,
    `So ${[...new Set(handoffs.map(({ phrase }) => named(phrase)))].join("; ")}.`,
    freed.length > 0 && `Nothing is upstream of ${freed.map(named).join(", ")} any more.`,
    listsIt && source && `${entry} ${named(source)}${line ? `:${line}` : ""}.`,
    closed.declined
      ? "Do not go ahead with what was asked; find another way, or stop."
      : "Read the blocker's file again, then resume the work.",
  ].filter((sentence) => typeof sentence === "string");
}
