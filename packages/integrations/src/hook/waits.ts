import { type AgentWait, oneLine, redactSecrets, truncate } from "@blocker/schema";
import type { HookEvent } from "./event.ts";

const LONGEST_DETAIL = 240;
const LONGEST_READ = 20_000;
const QUESTION_TOOL = "AskUserQuestion";
const PLAN_TOOL = "ExitPlanMode";
const WHOLE_SESSION_EVENTS = ["SessionStart", "UserPromptSubmit", "SessionEnd"];

type Stop = Pick<AgentWait, "kind" | "detail">;

/** What the agent now waits for, if this event stops it. A tool's input is never kept: it can hold any secret. */
export function stopOf(event: HookEvent): Stop | null {
  const { name, tool } = event;
  const isBeforeTool = name === "PreToolUse" || name === "PermissionRequest";
  if (isBeforeTool && tool === QUESTION_TOOL) return stop("question", event.question ?? "A question");
  if (isBeforeTool && tool === PLAN_TOOL) return stop("question", "Approval of its plan");
  if (name === "PermissionRequest") return stop("permission", `Permission to use ${tool ?? "a tool"}`);
  if (name === "StopFailure")
    return stop("failure", [event.error ?? "unknown", event.lastMessage].filter(Boolean).join(": "));
  if (event.notification === "permission_prompt") return stop("permission", "Permission to go on");
  if (event.notification === "elicitation_dialog") return stop("question", "Input for an MCP server");
  return null;
}

/** No event says that a person answered, so a wait ends with the next sign of life from the one who waited. */
export function endsWait(event: HookEvent, wait: AgentWait): boolean {
  if (event.name === "Notification") return false;
  // A headless run exits right after its failure, with nobody there to see it.
  if (event.name === "SessionEnd" && wait.kind === "failure") return event.endReason !== "other";
  return WHOLE_SESSION_EVENTS.includes(event.name) || wait.waiter === null || wait.waiter === waiterOf(event);
}

/** A notification does not say which of a session's agents it is about. */
export function waiterOf({ name, subagent }: HookEvent): string | null {
  return name === "Notification" ? null : (subagent ?? "main");
}

function stop(kind: Stop["kind"], text: string): Stop {
  return { kind, detail: truncate(oneLine(redactSecrets(text.slice(0, LONGEST_READ))), LONGEST_DETAIL) };
}
