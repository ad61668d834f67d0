import { truncate, words } from "@blocker/schema";
import { sentences } from "./sentences.ts";
import { fold, terms } from "./terms.ts";

const MAX_HINTS = 3;
const MAX_HINT_LENGTH = 120;

const WAITS =
  /\b(?:wait(?:ing|s)? (?:on|for)|awaiting|blocked (?:on|by|until)|depend(?:s|ent|ing) (?:on|upon)|gated (?:on|by)|stuck on|en attente d[e']|wartet auf|wacht op|esperando a|aguardando)(?!\w):? ?([^;—]{3,200})/i;
/** "Needs the search team to ship…", "until billing-api exposes…", "auth-service has not shipped…" */
const AWAITED_WORK =
  /(?:\b(?:needs?|requires?|until|once) )?((?:\S{1,40} ){1,4}?(?:to |must |has to |(?:has|have) not (?:yet )?|hasn't )(?:ship|release|publish|expose|deploy|land|deliver)[^;—]{0,160})|\b(?:until|once) ((?:\S{1,40} ){1,5}?(?:ships|releases|publishes|exposes|deploys|lands|delivers)\b[^;—]{0,160})/i;
/** Waiting on these is waiting on a person or on time, never on other work. */
const NOT_WORK =
  terms(`(the |an? |our )?(user|owner|human|founder|client|customer|maintainer|operator|person)s?, you, your, me,
  (an? |the )?(reply|answer|response|decision|approval|review|feedback|confirmation|input|sign off), none, nothing, it, this, that, them`);

/** Short phrases for the work of others that the text says it waits on. */
export function hintsOf(text: string): string[] {
  const hints = new Map<string, string>();
  for (const sentence of sentences(text)) {
    const [, ...groups] = WAITS.exec(sentence) ?? AWAITED_WORK.exec(sentence) ?? [];
    const [clause = ""] = groups.join("").split(/, | (?:so|before|because|since|which) | \(/, 1);
    const awaited = clause.replace(/[.:!?]$/, "").trim();
    const key = words(awaited).join(" ");
    if (key && !NOT_WORK.starts(fold(awaited))) hints.set(key, truncate(`Waiting on ${awaited}`, MAX_HINT_LENGTH));
  }
  return [...hints.values()].slice(0, MAX_HINTS);
}
