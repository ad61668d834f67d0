import { BlockerError } from "@blocker/schema";

/** The fields that we use of what Claude Code or Codex sends to a hook. */
export interface HookEvent {
  name: string;
  agent: "claude" | "codex";
  session: string | null;
  /** Set inside a subagent. */
  subagent: string | null;
  cwd: string | null;
  tool: string | null;
  question: string | null;
  notification: string | null;
  error: string | null;
  lastMessage: string | null;
  endReason: string | null;
}

export function eventOf(payload: unknown): HookEvent {
  const text = (...path: (string | number)[]): string | null => {
    const value = path.reduce((parent, key) => (parent as Record<string, unknown> | null)?.[key], payload);
    return typeof value === "string" && value !== "" ? value : null;
  };
  const name = text("hook_event_name");
  if (!name) throw new BlockerError("usage", "The input has no hook_event_name.");
  return {
    name,
    agent: text("turn_id") ? "codex" : "claude",
    session: text("session_id"),
    subagent: text("agent_id"),
    cwd: text("cwd"),
    tool: text("tool_name"),
    question: text("tool_input", "questions", 0, "question"),
    notification: text("notification_type"),
    error: text("error"),
    lastMessage: text("last_assistant_message"),
    endReason: text("reason"),
  };
}
