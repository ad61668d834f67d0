import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentRun, mask, QUOTE_RULE, quote, runAgent, secretsIn } from "@blocker/agent";
import type { Context } from "@blocker/catalog";
import { CATEGORIES, redactSecrets, withoutControls } from "@blocker/schema";
import { type Anchored, anchorFinds, linesOf, type ModelFind } from "@blocker/triage";
import * as z from "zod/mini";

const MOST_FINDS = 50;

const ANSWER = z.object({
  finds: z
    .array(
      z.object({ quote: z.string(), title: z.string(), action: z.nullable(z.string()), category: z.enum(CATEGORIES) }),
    )
    .check(z.maxLength(MOST_FINDS)),
});

const TASK = `Read this note from a software project, and list its blockers.

A blocker is something that stops work now, until a person, another team, a date or a missing thing clears it.
These are none: risks, concerns, ideas, ordinary tasks, a task that only comes after another, templates, examples,
instructions, and whatever is resolved or told as history. Most notes have none, and an empty list is a good answer.

For each blocker, at most one a line and ${MOST_FINDS} in all:
- quote: the one line of the note that states it, copied exactly. A find whose quote is not in the note is dropped.
- title: what is in the way, in a few of the note's own words.
- action: what someone must do, if the note says; else null.
- category: the one that fits best.`;

const EARLIER = "These were found in an earlier version of the note. Give each that still stands the same title.";

interface Question {
  text: string;
  /** What was found in the note before it changed. */
  earlier: readonly ModelFind[];
}

/** Has the agent read one note, and checks its answer against the text. */
export async function askAbout(
  { env, cwd }: Context,
  { text, earlier }: Question,
  run: Pick<AgentRun<unknown>, "agent" | "timeoutMs" | "signal">,
): Promise<Anchored> {
  // Masked line by line, so that every line keeps its number.
  const secrets = secretsIn(env).flatMap(linesOf);
  const shown = mask(redactSecrets(withoutControls(linesOf(text).join("\n"))), secrets);
  const titles = earlier.map(({ title }) => title).join("\n");
  const brief = [
    TASK,
    QUOTE_RULE,
    quote("note", shown, Number.POSITIVE_INFINITY),
    ...(titles ? [EARLIER, quote("earlier", titles)] : []),
  ].join("\n\n");
  // Started inside the project, an agent would take its CLAUDE.md or AGENTS.md as instructions.
  const empty = mkdtempSync(join(tmpdir(), "blocker-reader-"));
  try {
    const { finds } = await runAgent({
      ...run,
      brief,
      schema: ANSWER,
      cwd: empty,
      typedIn: cwd,
      withoutFiles: true,
      env,
      secrets,
    });
    return anchorFinds(finds, { text, shown }, earlier);
  } finally {
    rmSync(empty, { recursive: true, force: true });
  }
}
