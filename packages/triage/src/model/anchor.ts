import { oneLine, redactSecrets, truncate, UNKNOWN_CATEGORY, words } from "@blocker/schema";
import { type Classification, classify } from "../classify/classify.ts";
import { linesOf, markOf, wordsOfLine } from "./lines.ts";
import type { ClaimedFind, ModelFind } from "./types.ts";

/** A shorter part of a line is in too many notes to prove anything. */
const SHORTEST_PART = 12;
const LONGEST_TITLE = 200;
const LONGEST_TEXT = 500;

export interface Anchored {
  finds: ModelFind[];
  /** Those whose quote is not in the note. */
  dropped: ClaimedFind[];
}

/**
 * Believes only the finds that quote the note. `shown` is the note as the model saw it, line for line, and
 * `earlier` is what was found in it before it changed.
 */
export function anchorFinds(
  claimed: readonly ClaimedFind[],
  note: { text: string; shown: string },
  earlier: readonly ModelFind[],
): Anchored {
  const lines = linesOf(note.text);
  const shown = linesOf(note.shown).map(wordsOfLine);
  const finds = new Map<string, ModelFind>();
  const dropped: ClaimedFind[] = [];
  for (const raw of claimed) {
    const find = cleaned(raw);
    const index = indexOfQuote(shown, raw.quote);
    if (index < 0) {
      dropped.push(find);
      continue;
    }
    const mark = markOf(lines[index] ?? "");
    const same = earlier.find((one) => one.mark === mark || words(one.title).join() === words(find.title).join());
    const key = same?.key ?? (shown[index] ?? "").slice(0, LONGEST_TITLE);
    if (!finds.has(key)) finds.set(key, { ...find, ...classified(find), key, line: index + 1, mark });
  }
  return { finds: [...finds.values()], dropped };
}

/** The line at which the quote starts. It may run on over further lines, since prose is often wrapped. */
function indexOfQuote(lines: readonly string[], quote: string): number {
  const quoted = linesOf(quote).map(wordsOfLine).filter(Boolean).join(" ");
  if (quoted === "") return -1;
  const whole = lines.indexOf(quoted);
  if (whole >= 0 || quoted.length < SHORTEST_PART) return whole;
  const spaced = lines.map((line) => line && ` ${line}`);
  const start = `${spaced.join("")} `.indexOf(` ${quoted} `);
  if (start < 0) return -1;
  let end = 0;
  return spaced.findIndex((line) => {
    end += line.length;
    return end > start;
  });
}

function classified({ title, action, quote, category }: ClaimedFind): Classification {
  const byRules = classify({ title, action, detail: quote });
  return category === UNKNOWN_CATEGORY ? byRules : { ...byRules, category };
}

function cleaned({ quote, title, action, category }: ClaimedFind): ClaimedFind {
  return {
    quote: plain(quote, LONGEST_TEXT),
    title: plain(title, LONGEST_TITLE) || plain(quote, LONGEST_TITLE),
    action: plain(action ?? "", LONGEST_TEXT) || null,
    category,
  };
}

/** A model's text, fit to be stored. */
export function plain(text: string, limit: number): string {
  return truncate(redactSecrets(oneLine(redactSecrets(text))), limit);
}
