import { CALLS_READ, type Call, type Ending, loopIn, questionsIn } from "./ending.ts";
import { type Line, textOf } from "./lines.ts";

const STARTS = new Set(["task_started", "turn_started"]);
const ENDS = new Set(["task_complete", "turn_complete", "turn_aborted"]);
const CALLS = new Set(["function_call", "custom_tool_call", "local_shell_call"]);
const OUTPUTS = new Set(["function_call_output", "custom_tool_call_output"]);
/** What differs between two runs of one command that did the same. */
const TIMINGS = /Wall time: [\d.]+|Chunk ID: \w+|duration_seconds\\*": ?[\d.]+/g;

/** How a Codex rollout ends, given its first line's payload; null when it has no turn. `lines` are newest first. */
export function codexEnding(meta: Line, lines: Iterable<Line>): Ending | null {
  const { id, cwd, source } = meta;
  const isSubagent = typeof source === "object" && source !== null;
  const parent = isSubagent ? textOf(source.subagent?.thread_spawn?.parent_thread_id) : undefined;
  const who = { harness: "codex" as const, session: textOf(id), cwd: textOf(cwd), parent };
  const outputs = new Map<string, string>();
  const calls: Call[] = [];
  let at = 0;
  let endsInReply: boolean | undefined;
  let isStarted = false;
  let prompts = 0;
  let hasWorked = false;
  for (const { type, payload, timestamp } of lines) {
    const kind = payload?.type;
    if ((type !== "event_msg" && type !== "response_item") || kind === "token_count" || !Date.parse(timestamp))
      continue;
    if (ENDS.has(kind)) {
      const error = kind !== "turn_aborted" && payload.error;
      return {
        ...who,
        at: Date.parse(timestamp),
        ...(error ? { state: "failed", text: errorText(error) } : { state: "finished" }),
      };
    }
    at ||= Date.parse(timestamp);
    endsInReply ??= kind === "agent_message" || (kind === "message" && payload.role === "assistant");
    if (calls.length < CALLS_READ) {
      if (OUTPUTS.has(kind)) outputs.set(payload.call_id, JSON.stringify(payload.output ?? "").replace(TIMINGS, ""));
      if (CALLS.has(kind)) calls.push(callOf(payload, outputs));
    }
    isStarted = STARTS.has(kind);
    if (kind === "user_message") prompts++;
    hasWorked ||= kind !== "message" || payload.role === "assistant";
    // A reply is an end only where turns have no marks, which the turn's beginning shows.
    if (isStarted || (endsInReply ? prompts > 1 : calls.length >= CALLS_READ)) break;
  }
  // A session that was opened and never used holds only the messages that set it up.
  if (!hasWorked) return null;
  const asking = calls.find(({ name, result }) => name === "request_user_input" && result === undefined);
  if (asking) return { ...who, at, state: "question", text: questionOf(asking.input) };
  // Older rollouts mark neither end of a turn, so there a reply is the end.
  if (endsInReply && !isStarted) return { ...who, at, state: "finished" };
  return { ...who, at, state: "open", loop: loopIn(calls) };
}

function callOf(payload: Line, outputs: Map<string, string>): Call {
  const input = textOf(payload.arguments) || textOf(payload.input) || JSON.stringify(payload.action ?? {});
  return { name: textOf(payload.name) || "shell", input, result: outputs.get(payload.call_id) };
}

function errorText(error: Line | string): string {
  if (typeof error === "string") return error;
  const info = error.codex_error_info ?? "";
  const [name, detail] = typeof info === "string" ? [info] : (Object.entries<Line>(info)[0] ?? []);
  const code = [name, detail?.http_status_code && `status ${detail.http_status_code}`].filter(Boolean).join(", ");
  return textOf(error.message) + (code && ` (${code})`);
}

function questionOf(input: string): string {
  try {
    return questionsIn(JSON.parse(input));
  } catch {
    return input;
  }
}
