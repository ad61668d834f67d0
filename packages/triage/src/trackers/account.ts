import { redactSecrets, truncate } from "@blocker/schema";
import { sentences } from "../classify/sentences.ts";
import { fold, terms } from "../classify/terms.ts";
import type { Account } from "./item.ts";
import { outlineOf, type Passage } from "./passages.ts";

/** An item's Markdown texts. */
export interface ItemTexts {
  /** A field that is there to hold the reason. */
  reason?: string;
  /** Comments and notes, the most recent first. */
  remarks: string[];
  description: string;
}

const MAX_TEXT_LENGTH = 50_000;
const MAX_PASSAGE_LENGTH = 500;

const REASON_LABELS = terms(`blocked, blockers?, blocked (by|on|because|reason), (block|blocking|blocker) reason,
  reason blocked, why blocked, waiting (on|for)`);
const ASK_LABELS = terms("to unblock, unblock (condition|by), (user )?action (required|needed), ask");
const STOPPAGE = terms(`blocked, waiting (on|for|until), waits (on|for), awaiting, stuck, on hold,
  (cannot|can't|unable to) (proceed|continue|start)`);
/** In a remark on a blocked item these name the obstacle too; in a description they are just the job. */
const OBSTACLE = terms(`${STOPPAGE.list}, broken, needs?, needed, requires?, missing, pending, until, expired, denied,
  cannot, can't, (has|have) (to|not), hasn't, haven't, unavailable, depends on`);
const NO_STOPPAGE = terms("(not|longer|was|were|never|previously) (blocked|waiting|stuck)");
const NOTHING = terms("(none|nothing|no|n/a|tbd|-|—).?");

/** Finds the reason for a block: under a label that announces one, in a remark, or at the start of the description. */
export function accountOf(texts: ItemTexts): Account {
  const [stated] = passagesOf(texts.reason ?? "");
  const remarks = texts.remarks.map(passagesOf);
  const description = passagesOf(texts.description);
  const opening = description.slice(0, 1).filter(isProse);
  const remarkedReason = remarks.map((remark) => announcedReason(remark) ?? stoppageIn(remark)).find(Boolean);
  const reason =
    stated?.text ??
    remarkedReason ??
    announcedReason(description) ??
    stoppageIn(description.filter(({ text }) => STOPPAGE.starts(fold(text)))) ??
    remarks.flatMap((remark) => remark.slice(0, 1)).find((first) => isProse(first) && namesObstacle(first.text))
      ?.text ??
    stoppageIn(opening);
  const ask =
    [...remarks.flat(), ...description].find(({ label, value }) => value && ASK_LABELS.equals(fold(label)))?.value ??
    (reason && (sentences(reason).find(namesObstacle) ?? sentences(reason)[0]));
  return { reason: shortened(reason), ask: shortened(ask), summary: shortened(opening[0]?.text) };
}

function passagesOf(markdown: string): Passage[] {
  return outlineOf(redactSecrets(markdown.slice(0, MAX_TEXT_LENGTH))).passages.filter(
    ({ value }) => !NOTHING.equals(fold(value)),
  );
}

/** What stands after a label such as `Blocked by:`, or under such a heading. */
function announcedReason(passages: Passage[]): string | undefined {
  for (const [index, { heading, label, text, value }] of passages.entries()) {
    if (REASON_LABELS.equals(fold(label))) {
      const next = passages[index + 1];
      if (value) return / (?:by|on|for)$/i.test(label) ? `${label} ${value}` : value;
      if (next?.heading === heading) return next.text;
    } else if (REASON_LABELS.equals(fold(heading))) return text;
  }
  return undefined;
}

function stoppageIn(passages: Passage[]): string | undefined {
  return passages.find(({ text }) => STOPPAGE.occursIn(NO_STOPPAGE.removedFrom(fold(text))))?.text;
}

function namesObstacle(text: string): boolean {
  return OBSTACLE.occursIn(NO_STOPPAGE.removedFrom(fold(text)));
}

/** Sentences, as opposed to the fields of a template or the line that leads into a list. */
function isProse({ label, text, inList }: Passage): boolean {
  return !label && !inList && !text.endsWith(":") && !/^[A-Z\s]+$/.test(text);
}

function shortened(text: string | undefined): string | null {
  return text ? truncate(redactSecrets(text), MAX_PASSAGE_LENGTH) : null;
}
