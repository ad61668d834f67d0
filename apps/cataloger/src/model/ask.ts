import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentRun, mask, runAgent, secretsIn } from "@blocker/agent";
import type { Context } from "@blocker/catalog";
import { redactSecrets, withoutControls } from "@blocker/schema";
import {
  type Anchored,
  anchorFinds,
  anchorRejections,
  linesOf,
  type ModelFind,
  type Rejection,
  readNote,
} from "@blocker/triage";
import { ANSWER, briefFor } from "./brief.ts";

interface Question {
  /** The note's path within its project. */
  file: string;
  text: string;
  /** What was found in the note before it changed. */
  earlier: readonly ModelFind[];
}

/** Has the agent read one note, and checks its answer against the text. */
export async function askAbout(
  { env, cwd }: Context,
  { file, text, earlier }: Question,
  run: Pick<AgentRun<unknown>, "agent" | "timeoutMs" | "signal">,
): Promise<Anchored & { rejections: Rejection[] }> {
  // Masked line by line, so that every line keeps its number.
  const secrets = secretsIn(env).flatMap(linesOf);
  const shown = mask(redactSecrets(withoutControls(linesOf(text).join("\n"))), secrets);
  const { findings } = readNote(file, text);
  // Started inside the project, an agent would take its CLAUDE.md or AGENTS.md as instructions.
  const empty = mkdtempSync(join(tmpdir(), "blocker-reader-"));
  try {
    const { finds, rejects } = await runAgent({
      ...run,
      brief: briefFor(shown, findings, earlier),
      schema: ANSWER,
      cwd: empty,
      typedIn: cwd,
      withoutFiles: true,
      env,
      secrets,
    });
    const anchored = anchorFinds(finds, { text, shown }, earlier);
    return { ...anchored, rejections: anchorRejections(rejects, findings, anchored.finds) };
  } finally {
    rmSync(empty, { recursive: true, force: true });
  }
}
