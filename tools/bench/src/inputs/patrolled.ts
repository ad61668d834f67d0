import { TightbeamDatabase } from "@blocker/testing/tightbeam";
import type { Files } from "./input.ts";
import { NOW } from "./items.ts";

export const CARDS = 10_000;
export const TRANSCRIPTS = 2000;
/** One in this many sessions has stalled. */
export const STALLED_EVERY = 50;

const SESSIONS = 2000;
const TURNS = 100_000;
const CALLS = 40;
const ago = (minutes: number): number => NOW.getTime() - minutes * 60_000;

/** Every card is open, with a filing and a wake. The cards of a stalled session have lost their supervision. */
export function writeOrganization(path: string): void {
  const org = new TightbeamDatabase(path);
  const keyOf = (n: number): string => `agent:main:clawline:ada:main s_${(n % SESSIONS).toString(16).padStart(8, "0")}`;
  org.database.exec("BEGIN");
  for (let n = 0; n < SESSIONS; n++) org.add("sessions", { sessionKey: keyOf(n) });
  for (let n = 0; n < CARDS; n++) {
    const [id, item, sessionKey] = [`asg_${n}`, `wi_${n}`, keyOf(n)];
    org.add("work_items", { id: item, createdAt: ago(900) });
    org.add("assignments", {
      id,
      subject: `Build part ${n}`,
      holderKey: sessionKey,
      workItemId: item,
      openedAt: ago(800),
    });
    org.add("attests", {
      id: `att_${n}`,
      assignmentId: id,
      bySession: sessionKey,
      note: `Wrote the tests of part ${n}; the parser is next.`,
      ts: ago(200),
    });
    org.add("wakes", { wakeId: `w_${n}`, sessionKey, assignmentId: id, state: "fired", dueAt: ago(210) });
    if (n % STALLED_EVERY > 0) org.add("supervision_entitlements", { assignmentId: id, dueAt: ago(-1) });
  }
  for (let n = 0; n < TURNS; n++) {
    const at = ago(200 - n / SESSIONS);
    org.add("turns", {
      sessionKey: keyOf(n),
      prompt: "Go on with your card. ".repeat(10),
      createdAt: at - 30_000,
      endedAt: at,
    });
  }
  org.database.exec("COMMIT");
  org.database.close();
}

/** Recent Claude Code transcripts of about 100 kB. One in ten is in the middle of a turn. */
export function* transcriptFiles(projects: readonly string[]): Files {
  for (let n = 0; n < TRANSCRIPTS; n++) {
    const isOpen = n % 10 === 0;
    const common = {
      sessionId: `session-${n}`,
      cwd: projects[n % projects.length],
      timestamp: new Date(ago(n % STALLED_EVERY ? 5 : 120)),
    };
    const line = (type: string, content: unknown, stop_reason?: string): string =>
      JSON.stringify({ ...common, type, message: { content, stop_reason } });
    const calls = Array.from({ length: CALLS }, (_, call) => [
      line(
        "assistant",
        [{ type: "tool_use", id: `t${call}`, name: "Read", input: { file_path: `src/part-${call}.ts` } }],
        "tool_use",
      ),
      line("user", [{ type: "tool_result", tool_use_id: `t${call}`, content: "export const part = 1;\n".repeat(90) }]),
    ]);
    const ending = isOpen ? [] : [line("assistant", [{ type: "text", text: "Done." }], "end_turn")];
    yield [
      `project-${n % projects.length}/session-${n}.jsonl`,
      `${[line("user", "Go"), ...calls.flat(), ...ending].join("\n")}\n`,
    ];
  }
}
