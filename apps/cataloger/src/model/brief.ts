import { QUOTE_RULE, quote } from "@blocker/agent";
import { CATEGORIES, type Finding, truncate } from "@blocker/schema";
import { linesOf, type ModelFind } from "@blocker/triage";
import * as z from "zod/mini";

const MOST_FINDS = 50;
const LONGEST_LINE = 300;

export const ANSWER = z.object({
  finds: z
    .array(
      z.object({ quote: z.string(), title: z.string(), action: z.nullable(z.string()), category: z.enum(CATEGORIES) }),
    )
    .check(z.maxLength(MOST_FINDS)),
  // A reader may leave it out, yet its schema requires it, since Codex takes no optional key.
  rejects: z.prefault(z.array(z.object({ number: z.number(), reason: z.string() })), []),
});

const TASK = `Read this note from a software project, and list its open blockers.

A blocker is something that stops work now, until a person, another team, a date, a repair or a missing thing clears it.
What the note gives as a blocker is one, however tersely, unless the note also shows that it is over or stops nothing.
These are none: risks, concerns, ideas, ordinary tasks, a task that only comes after another, templates, examples,
instructions, and whatever is resolved, worked around or told as history. An empty list is a good answer.

Under finds, give each blocker once, at most one a line and ${MOST_FINDS} in all:
- quote: the line that names it (its heading, first line or row), copied exactly. A find whose quote is not in the note
  is dropped.
- title: the words of that line that say what is stopped and by what, in their order, without markup, number or state.
- action: what someone must do, if the note says; else null.
- category: the one that fits best.`;

const SUSPECTS = `Simple rules took the entries that start at the lines below for open blockers, and they are often wrong.
Under rejects, give the number of each that is none, with the reason in a few words. Also reject one that only repeats,
details or heads blockers that you give on other lines. Reject none that you are unsure of.`;

const EARLIER = "These were found in an earlier version of the note. Give each that still stands the same title.";

/** `shown` is the note without its secrets, `suspects` what the rules found in it, and `earlier` what a model did. */
export function briefFor(shown: string, suspects: readonly Finding[], earlier: readonly ModelFind[]): string {
  // Their lines and not their titles: cut or stripped of markup, a secret in a title would escape its mask.
  const lines = linesOf(shown);
  const numbered = suspects
    .map(({ line }, index) => `[${index + 1}] ${truncate(lines[(line ?? 1) - 1]?.trim() ?? "", LONGEST_LINE)}`)
    .join("\n");
  const titles = earlier.map(({ title }) => title).join("\n");
  return [
    TASK,
    QUOTE_RULE,
    quote("note", shown, Number.POSITIVE_INFINITY),
    ...(numbered ? [SUSPECTS, quote("entries", numbered, Number.POSITIVE_INFINITY)] : ["Leave rejects empty."]),
    ...(titles ? [EARLIER, quote("earlier", titles)] : []),
  ].join("\n\n");
}
