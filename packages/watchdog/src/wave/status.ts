import { failureKindOf } from "../failures.ts";
import { excerpt, quoted, sentences, when } from "../wording.ts";
import type { NodeState, WaveNode } from "./types.ts";

/** An error further up than this was survived. */
const TELLING_LINES = 3;
const LONGEST_QUOTE = 240;
const LONGEST_TAIL = 2000;

/** What one node's own signs say, before its edges are looked at. */
export interface Status {
  node: WaveNode;
  state: NodeState;
  /** It is running, and made progress within the window. */
  isWorking: boolean;
  /** Its state could not be told. */
  isUnreadable: boolean;
  /** It made its result within the window. */
  isFresh: boolean;
  /** The line that names a quota, rate limit or credential. */
  limit: string | null;
  evidence: string;
}

export function statusOf(node: WaveNode, windowStart: number): Status {
  const { process, log, result, error, faults = [] } = node;
  const progressAt = Math.max(node.last_progress_at ?? 0, log?.at ?? 0);
  const lines = (log?.tail ?? "")
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .slice(-TELLING_LINES);
  const state = stateOf(node, progressAt >= windowStart);
  const isWorking = state === "running" && progressAt >= windowStart;
  // A node that still waits for its input may not have opened its log yet.
  const lacksLog = log?.at === null && !node.waits_on?.length && state !== "exited";
  const limit = [error ?? "", ...lines.toReversed()].find((line) =>
    ["limit", "billing", "credential"].includes(failureKindOf(line) ?? ""),
  );
  return {
    node,
    state,
    isWorking,
    isUnreadable: !isWorking && state !== "completed" && (faults.length > 0 || lacksLog),
    isFresh: Math.max(progressAt, result?.at ?? 0) >= windowStart,
    limit: limit ?? null,
    evidence: sentences(
      node.state && `It is declared ${node.state}.`,
      process && `Process ${process.pid} is ${process.isAlive ? "alive" : "gone"}.`,
      result &&
        (result.at === null
          ? `There is no result at ${result.path}.`
          : `Its result ${result.path} was written at ${when(result.at)}.`),
      progressAt > 0
        ? `Its last progress was at ${when(progressAt)}.`
        : state !== "completed" && "No progress is on record.",
      log?.at === null && `Its log ${log.path} does not exist.`,
      error && `Its error is ${quoted(error)}.`,
      lines.length > 0 &&
        `Its log ends ${quotedEnd(lines.slice(Math.max(0, lines.indexOf(limit ?? lines.at(-1) ?? ""))).join(" "))}.`,
      ...faults.map((fault) => `Could not observe it: ${fault}.`),
    ),
  };
}

/** Redacted before it is cut, so that no half of a secret is left. */
function quotedEnd(text: string): string {
  const safe = [...excerpt(text.slice(-LONGEST_TAIL), LONGEST_TAIL)];
  return JSON.stringify((safe.length > LONGEST_QUOTE ? ["…", ...safe.slice(-LONGEST_QUOTE)] : safe).join(""));
}

/** What is seen wins over what is declared. */
function stateOf({ state, process, result, consumed }: WaveNode, isRecent: boolean): NodeState {
  const hasEnded = process ? !process.isAlive : state === "exited" || state === "completed";
  const hasResult = result ? result.at !== null : state === "completed";
  if (consumed) return "completed";
  // A running node may be writing its result still.
  if (hasResult && (hasEnded || !isRecent || (state !== "running" && !process) || state === "completed"))
    return "completed";
  if (hasEnded) return "exited";
  return process || state === "running" || isRecent ? "running" : "unknown";
}
