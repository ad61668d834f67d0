import { closeSync, fstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type AgentWait, BlockerError, DAY_MS, isMissing, type Problem, problemAt } from "@blocker/schema";
import { excerpt, type Snapshot } from "@blocker/watchdog";
import { openWithin } from "../../files.ts";
import { type Memo, NO_MEMO } from "../../memo.ts";
import { notRead } from "../file-error.ts";
import { claudeEnding } from "./claude.ts";
import { codexEnding } from "./codex.ts";
import type { Ending } from "./ending.ts";
import { firstLine, linesFromEnd } from "./lines.ts";
import { type Placed, transcriptSnapshot } from "./snapshot.ts";

/** An older session has been left, rather than stalled. */
export const RECENT_SESSION_MS = 3 * DAY_MS;
/** A hook's time is in whole seconds, and must still come after the transcript's line of the same moment. */
const HOOK_LAG_MS = 1000;
const LONGEST_TEXT = 400;
/** How far above a transcript its `subagents` folder may lie. */
const DEEPEST_SUBAGENT = 4;

export interface TranscriptOptions {
  now: number;
  /** The name of the project that a session worked in; null to leave the session out. */
  projectOf(cwd: string): string | null;
  /** It must be a new one when `projectOf` changes. */
  memo?: Memo;
  /** The stops that agents' hooks have recorded, which a transcript may not show. */
  waits?: readonly AgentWait[];
  signal?: AbortSignal;
}

/** Reads the tails of the Claude Code and Codex transcripts under these folders that were active in the last three days. */
export async function readTranscripts(
  folders: readonly string[],
  { now, projectOf, memo = NO_MEMO, waits = [], signal }: TranscriptOptions,
): Promise<{ snapshot: Snapshot; problems: Problem[] }> {
  const problems: Problem[] = [];
  const endings: Placed[] = [];
  // A file's time is no sign of activity, but an old file holds no new line. It follows the real clock.
  const writtenAfter = Math.min(now, Date.now()) - RECENT_SESSION_MS;
  for (const path of transcriptsUnder(folders, problems)) {
    signal?.throwIfAborted();
    try {
      if (statSync(path).mtimeMs < writtenAfter) continue;
      const ending = await memo.get(path, () => placedEnding(path, projectOf));
      if (ending && ending.at >= now - RECENT_SESSION_MS) endings.push(ending);
    } catch (error) {
      if (!isMissing(error)) problems.push(problemAt(path, notRead(error)));
    }
  }
  for (const { agent, session, cwd, kind, detail, since } of waits) {
    const [project, at] = [projectOf(cwd), Date.parse(since) + HOOK_LAG_MS];
    const state = kind === "failure" ? "failed" : "question";
    if (project !== null && at >= now - RECENT_SESSION_MS)
      endings.push({ harness: agent, session, cwd, project, at, state, text: detail });
  }
  return { snapshot: transcriptSnapshot(endings), problems };
}

function* transcriptsUnder(folders: readonly string[], problems: Problem[]): Generator<string> {
  const pending = [...folders];
  for (const folder of pending) {
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory() && entry.name !== "archived_sessions") pending.push(join(folder, entry.name));
        else if (/\.jsonl(?:\.zst)?$/.test(entry.name)) yield join(folder, entry.name);
      }
    } catch (error) {
      problems.push(problemAt(folder, notRead(error)));
    }
  }
}

function placedEnding(path: string, projectOf: TranscriptOptions["projectOf"]): Placed | null {
  if (path.endsWith(".zst")) throw new BlockerError("invalid_file", "Not read: it is compressed.");
  const file = openWithin(path, Number.POSITIVE_INFINITY);
  try {
    const ending = endingOf(path, file, (cwd) => projectOf(cwd) !== null);
    const project = ending && projectOf(ending.cwd);
    if (!ending || project === null) return null;
    const { session, text, loop } = ending;
    return {
      ...ending,
      project,
      cwd: launchFolder(ending.cwd, basename(dirname(path))),
      session: excerpt(session || basename(path, ".jsonl")),
      text: text && excerpt(text, LONGEST_TEXT),
      loop: loop && { ...loop, call: excerpt(loop.call) },
    };
  } finally {
    closeSync(file);
  }
}

function endingOf(path: string, file: number, isWanted: (cwd: string) => boolean): Ending | null {
  const first = firstLine(file);
  if (first?.type === "session_meta") {
    const meta = first.payload ?? {};
    return isWanted(String(meta.cwd)) ? codexEnding(meta, linesFromEnd(file)) : null;
  }
  const parts = path.split(sep);
  const subagents = parts.indexOf("subagents", -DEEPEST_SUBAGENT);
  const parent = subagents > 0 && basename(path).startsWith("agent-") ? parts[subagents - 1] : undefined;
  const ending = claudeEnding(linesFromEnd(file), parent !== undefined);
  if (!ending && !first && fstatSync(file).size > 0 && linesFromEnd(file).next().done) {
    throw new BlockerError("invalid_file", "Not read: none of its lines is JSON.");
  }
  return ending && { ...ending, parent };
}

/** A session may move into a subfolder, but is resumed from where it began, which its transcript's folder is named for. */
function launchFolder(cwd: string, named: string): string {
  const start = cwd.slice(0, named.length);
  return /[\\/]/.test(cwd[named.length] ?? "") && start.replace(/[^A-Za-z\d]/g, "-") === named ? start : cwd;
}
