import { isGeneric, type Playbook, type Subject } from "@blocker/playbooks";
import { askOf } from "@blocker/render";
import { needsOwnersWord, type ReasonCode, shellWord, UNKNOWN_CATEGORY } from "@blocker/schema";
import type { Prospect } from "../assess.ts";
import { ACCOUNT, CREDENTIAL, gateFor, STRATEGIES } from "../strategies.ts";
import { decisionIn } from "../subject.ts";
import type { Cycle } from "../types.ts";
import { clipped, type Part, sentences } from "../wording.ts";

const MOST_OPTIONS = 10;
const LIST_ITEM = /^[ \t]{0,8}(?:[-*+]|\d{1,2}[.)]) +(\S.*)$/gm;

export interface Question {
  code: ReasonCode;
  detail: string;
}

/** The one thing that the owner is asked, followed by what was `found` and what would let the unblocker do it. */
export function questionFor({ subject, playbooks, advice }: Prospect, found: readonly Part[]): Question {
  const { category, recommended_choice, where_to_act } = subject.blocker;
  const guide = playbooks.find((playbook) => !isGeneric(playbook));
  const gate = category === CREDENTIAL || category === ACCOUNT ? gateFor(subject, guide) : null;
  const ask = askIn(subject);
  const where = where_to_act && !/^not applicable/i.test(where_to_act) && placeOf(where_to_act, subject);
  const parts = [
    category === UNKNOWN_CATEGORY && 'Category is "Unknown blocker"; user must clarify the desired action',
    ask,
    recommended_choice && `Recommended: ${recommended_choice}`,
    where && !ask.includes(where) && `Where: ${where}`,
    ...found,
    ...(advice.length > 0 ? advice : [gate?.missing]),
    ...pointersFor(subject, playbooks),
  ];
  return { code: gate?.code ?? STRATEGIES[category].code, detail: sentences(parts) };
}

/** Where a person would look next. */
export function pointersFor({ blocker }: Subject, playbooks: readonly Playbook[]): Part[] {
  const { category, dependency_hints: hints, depends_on_blockers: upstream } = blocker;
  const guide = playbooks.find((playbook) => !isGeneric(playbook));
  const lacksUpstream = category === "External project/team dependency" && hints.length > 0 && upstream.length === 0;
  return [
    guide?.run.length === 0 && `The steps are in \`blocker playbooks show ${shellWord(guide.file)}\``,
    lacksUpstream && `No blocker is recorded for "${hints.join("; ")}": report it in that project, and link this one`,
  ];
}

/** The frame of a decision that only the owner can make. */
export function decisionOf({ blocker, body }: Subject): Cycle["decision"] {
  if (!needsOwnersWord(blocker.category)) return null;
  const frame = decisionIn(body) ?? askOf(blocker);
  return {
    question: clipped(frame.replace(LIST_ITEM, "")) || clipped(askOf(blocker)),
    recommended: blocker.recommended_choice && clipped(blocker.recommended_choice),
    options: Array.from(frame.matchAll(LIST_ITEM), ([, option = ""]) => clipped(option)).slice(0, MOST_OPTIONS),
  };
}

function askIn({ blocker, body }: Subject): string {
  const decision = needsOwnersWord(blocker.category) && decisionIn(body);
  return decision || askOf(blocker);
}

/** A file is named by its whole path, so that the owner can act from anywhere. */
function placeOf(where: string, { scope }: Subject): string {
  return /^(?![\w-]+\.[a-z]+\/)[\w.~-]+(?:\/[\w.-]+)+\/?$/.test(where) ? scope.absolute(where) : where;
}
