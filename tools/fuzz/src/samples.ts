import { join } from "node:path";
import { readTree } from "@blocker/testing";

const REPOSITORY = join(import.meta.dirname, "../../..");
const FILES = ["fixtures", "tools/accuracy/alignment"].flatMap((folder) =>
  Object.entries(readTree(join(REPOSITORY, folder))),
);

/** The project's own sample files whose paths match, in a fixed order. */
export function filesLike(pattern: RegExp): string[] {
  const texts = FILES.filter(([path]) => pattern.test(path.replaceAll("\\", "/"))).map(([, text]) => text);
  if (texts.length === 0) throw new Error(`No sample file matches ${pattern}.`);
  return texts.map((text) => text.replaceAll("{{root}}", "/code")).sort();
}

const AT = "2027-01-05T09:30:00Z";

export const WORK_ORDER_TABLE =
  "## Blocked\n\n| ID | Title | Status | Depends on |\n|-|-|-|-|\n| [WO-1](a.md) | Ship | blocked | WO-2 |\n";
export const WORK_ORDER =
  "---\nid: WO-1\nstatus: blocked\ndepends_on: [WO-2]\n---\n# WO-1: Ship\n\n**Priority:** High\n\n## Blocked by\n\n- The key\n";
export const CHANGELOG =
  "# Changelog\n\n## BP-001: 2027-01-05\n\n- **Type:** pivot\n- **From:** React\n- **To:** Svelte\n";
export const DEPENDENCY_MAP = "- auth: identity, login\n\n| Project | Aliases |\n|-|-|\n| shop | store |\n";
export const PLAYBOOK =
  '---\napplies_to: [flag]\nconfidence: low\ncredentials:\n  A: b\nrun:\n  - [tool, "{{flag}}"]\n  - command: [a]\n    secret: true\ncheck: "file:a"\n---\n# Flag\n';
export const WAVE = `window: 10m\nnodes:\n  - id: a\n    state: running\n    last_progress_at: ${AT}\n    produces: [x]\n  - { id: b, waits_on: [x], consumed: true }\n`;
export const SNAPSHOT = JSON.stringify({
  quiet_after: "30m",
  cards: [{ id: "c1", holder: "ada", opened_at: AT, waits_on: ["c1"], priority: 1 }],
  turns: [{ id: "t9", session: "ada", status: "failed", created_at: AT, error: "rate limit" }],
});

const session = { sessionId: "s1", cwd: "/code/shop", timestamp: AT };
export const TRANSCRIPTS = [
  [
    {
      type: "assistant",
      message: {
        content: [
          { type: "tool_use", id: "q", name: "AskUserQuestion", input: { questions: [{ question: "Which?" }] } },
        ],
      },
    },
    {
      type: "user",
      message: { content: [{ type: "tool_result", tool_use_id: "p", content: "1 failed", is_error: true }] },
    },
  ],
  [
    { type: "session_meta", payload: { id: "s1", cwd: "/code/shop" } },
    { type: "event_msg", payload: { type: "task_started" } },
    { type: "event_msg", payload: { type: "task_complete", error: { message: "usage limit" } } },
  ],
].map((lines) => lines.map((line) => `${JSON.stringify({ ...session, ...line })}\n`).join(""));
