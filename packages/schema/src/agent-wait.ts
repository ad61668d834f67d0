/** An agent's session that has stopped until a person acts, as its hook recorded it. */
export interface AgentWait {
  agent: "claude" | "codex";
  session: string;
  /** `main`, or a subagent's ID. Null when the event did not say. */
  waiter: string | null;
  cwd: string;
  /** A `failure` is a turn that an API error ended, such as a usage limit. */
  kind: "permission" | "question" | "failure";
  /** On one line, with secrets redacted. */
  detail: string;
  since: string;
}
