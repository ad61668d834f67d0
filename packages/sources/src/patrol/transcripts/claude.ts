import { CALLS_READ, type Call, type Ending, loopIn, questionsIn } from "./ending.ts";
import { type Line, listOf, textOf } from "./lines.ts";

const NOT_A_PROMPT = /^<(?:command-|local-command-|bash-)/;
const STOPPED_BY_USER = /^(?:\[Request interrupted by user|The user doesn't want to proceed)/;
const TURN_IS_OVER = new Set(["turn_duration", "stop_hook_summary"]);

type State = Pick<Ending, "state" | "text" | "loop">;

/** How a Claude Code transcript ends; null when it has no real line. `lines` are newest first. */
export function claudeEnding(lines: Iterable<Line>, isSubagent: boolean): Ending | null {
  let ending: Ending | undefined;
  let isOver = false;
  const turn: Line[] = [];
  for (const line of lines) {
    if (!ending && line.type === "system" && TURN_IS_OVER.has(line.subtype)) isOver = true;
    if (!isReal(line, isSubagent)) continue;
    if (!ending) {
      const { sessionId, cwd, timestamp } = line;
      const settled = settledState(line, isOver);
      ending = {
        harness: "claude",
        session: textOf(sessionId),
        cwd: textOf(cwd),
        at: Date.parse(timestamp),
        state: "open",
        ...settled,
      };
      if (settled || isSubagent) return ending;
    }
    const isPrompt = line.type === "user" && !blocksOf(line).some(({ type }) => type === "tool_result");
    if (isPrompt || turn.push(line) > 3 * CALLS_READ) break;
  }
  return ending ? { ...ending, ...openState(turn) } : null;
}

function isReal(line: Line, isSubagent: boolean): boolean {
  if (line.isMeta || line.isCompactSummary || (line.isSidechain && !isSubagent) || !Date.parse(line.timestamp))
    return false;
  if (line.type === "user") return !NOT_A_PROMPT.test(proseOf(line.message?.content));
  return line.type === "assistant" || (line.type === "system" && line.subtype === "api_error");
}

/** The state, when the last real line alone says that the turn has ended. */
function settledState(line: Line, isOver: boolean): State | null {
  const { content, stop_reason } = line.message ?? {};
  if (line.isApiErrorMessage) {
    const status = line.apiErrorStatus && `status ${line.apiErrorStatus}`;
    const code = [textOf(line.error), status].filter(Boolean).join(", ");
    return { state: "failed", text: proseOf(content) + (code && ` (${code})`) };
  }
  const blocks = blocksOf(line);
  const refusals = blocks.filter(({ is_error }) => is_error).map((block) => proseOf(block.content));
  const isStopped = line.type === "user" && [proseOf(content), ...refusals].some((text) => STOPPED_BY_USER.test(text));
  // Some versions leave the stop reason of a final reply null.
  const isReply =
    line.type === "assistant" &&
    stop_reason !== "tool_use" &&
    !blocks.some(({ type }) => type === "tool_use") &&
    Boolean(stop_reason || proseOf(content));
  return isOver || isStopped || isReply ? { state: "finished" } : null;
}

function openState(turn: Line[]): State {
  const blocks = turn.flatMap((line) => blocksOf(line).reverse());
  const results = new Map(
    blocks.filter(({ type }) => type === "tool_result").map((block) => [block.tool_use_id, block]),
  );
  const uses = blocks.filter(({ type }) => type === "tool_use");
  const asking = uses.find(
    ({ id, name }) => !results.has(id) && (name === "AskUserQuestion" || name === "ExitPlanMode"),
  );
  if (asking) return { state: "question", text: questionsIn(asking.input) || "It asks for approval of its plan." };
  const [latest] = uses;
  if (latest?.name === "StructuredOutput" && results.has(latest.id) && !results.get(latest.id)?.is_error)
    return { state: "finished" };
  const calls = uses.slice(0, CALLS_READ).map(
    ({ id, name, input }): Call => ({
      name: textOf(name),
      // The model words a command's description anew each time.
      input: textOf(input?.command) || JSON.stringify(input ?? {}),
      result: results.has(id) ? JSON.stringify(results.get(id)?.content ?? "") : undefined,
    }),
  );
  return { state: "open", loop: loopIn(calls) };
}

function blocksOf(line: Line): Line[] {
  return listOf(line.message?.content);
}

function proseOf(content: unknown): string {
  return (
    textOf(content) ||
    listOf(content)
      .map(({ text }) => textOf(text))
      .join("")
  );
}
