import { truncate, words } from "@blocker/schema";
import { sentences } from "./sentences.ts";
import { fold, terms } from "./terms.ts";

const MAX_HINTS = 3;
const MAX_HINT_LENGTH = 120;

const DELIVER = "(?:ship|release|publish|expose|deploy|land|deliver)";
const WHO = "(?:\\S{1,40} ){1,4}?";
/** Ways to say what is awaited, each with the words that its hint starts with. The linker ignores "Waiting on". */
const FORMS: [opening: string, pattern: RegExp][] = [
  [
    "Waiting on ",
    /\b(?:wait(?:ing|s)? (?:on|for)|awaiting|blocked (?:on|by)|depend(?:s|ent|ing) (?:on|upon)|stuck on|wartet auf|wacht op|en attente de|aguardando):? (.{3,200})/i,
  ],
  ["Waiting on ", new RegExp(`\\b(?:needs?|requires?):? (${WHO}to ${DELIVER}\\b.{0,160})`, "i")],
  [
    "Waiting until ",
    new RegExp(`\\b(?:until|once) (${WHO}${DELIVER}s\\b.{0,160})|\\bblocked until (?!\\d)(.{3,200})`, "i"),
  ],
  ["", new RegExp(`(?:^|[;:—,] )(${WHO}(?:must|has to|(?:has|have) not(?: yet)?|hasn't) ${DELIVER}.{0,160})`, "i")],
];
/** Waiting on these is waiting on a person or on an item of the same list, never on another project's work. */
const NOT_WORK =
  terms(`^(the |an? |our )?(user|owner|human|founder|client|customer|operator|person)s?(?! (service|api|portal|repo)),
  ^(you|your|me|we|i|none|nothing|it|this|that|them|whether|how|what), to (decide|approve|confirm|choose|reply|answer|sign),
  ^(an? |the )?(reply|answer|response|decision|approval|review|feedback|confirmation|input|sign off), ^(blocker|task|step|phase) #`);

/** Every form has one of these, and most entries have none. */
const MAY_WAIT = /wait|block|depend|stuck|wa(?:rte|ch)t|attente|aguard|ship|releas|publish|expos|deploy|land|deliver/i;

/** Short phrases for the work of others that the text says it waits on. */
export function hintsOf(text: string): string[] {
  const hints = new Map<string, string>();
  for (const sentence of sentences(text).filter((each) => MAY_WAIT.test(each))) {
    for (const [opening, pattern] of FORMS) {
      const [clause = ""] = (pattern.exec(sentence)?.slice(1).join("") ?? "").split(
        /[,;] | (?:so|before|because|since|which|—) | \(/,
        1,
      );
      const awaited = clause.replace(/[.:!?]$/, "").trim();
      if (!/\p{L}/u.test(awaited)) continue;
      if (!NOT_WORK.occursIn(fold(awaited)))
        hints.set(words(awaited).join(" "), truncate(opening + awaited, MAX_HINT_LENGTH));
      break;
    }
  }
  return [...hints.values()].slice(0, MAX_HINTS);
}
