import { homePaths, recordWait } from "@blocker/store";
import { readTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { patrolIn, verdicts } from "./org.ts";
import { DAY, homeWith, iso, jsonl } from "./projects.ts";

const user = (content, more) => ({ type: "user", message: { content }, ...more });
const says = (content, stop_reason = null, more = {}) => ({
  type: "assistant",
  message: { content, stop_reason },
  ...more,
});
const prose = (text) => [{ type: "text", text }];
const use = (id, name, input = {}) => says([{ type: "tool_use", id, name, input }], "tool_use");
const result = (tool_use_id, content, is_error = false) =>
  user([{ type: "tool_result", tool_use_id, content, is_error }]);
const apiError = (error, text) => says(prose(text), "stop_sequence", { isApiErrorMessage: true, error });
const repeat = (lines) => [1, 2, 3, 4].flatMap(lines);
const npmTest = (n, output = "1 failed") => [
  use(`t${n}`, "Bash", { command: "npm test", description: `Try ${n}` }),
  result(`t${n}`, output),
];
const question = use("q", "AskUserQuestion", { questions: [{ question: "Postgres or SQLite?" }] });

function claude(cwd, lines, minutes = 120, sessionId = "s1") {
  return jsonl([user("Go"), ...lines].map((line) => ({ sessionId, cwd, timestamp: iso(minutes), ...line })));
}

test.each([
  ["a question", [question], 120, "handoff-break", "Postgres or SQLite?"],
  [
    "a plan to approve, beside an answered call",
    [use("p", "ExitPlanMode"), ...npmTest(1)],
    120,
    "handoff-break",
    "plan",
  ],
  [
    "a usage limit",
    [apiError("rate_limit", "You've hit your session limit · resets 3:45pm")],
    1,
    "cannot-run",
    "resets 3:45pm",
  ],
  [
    "a dead login, under later bookkeeping",
    [
      apiError("authentication_failed", "Login expired"),
      { type: "system", subtype: "turn_duration" },
      user("<command-name>/cost"),
      { type: "summary" },
    ],
    120,
    "cannot-run",
    "Login expired",
  ],
  ["a loop", repeat((n) => npmTest(n)), 1, "motion-without-advancement", "npm test 4 times"],
  [
    "a run that died in a huge line",
    [use("t", "Write", { content: "é".repeat(300_000) }), user("note", { isMeta: true, timestamp: iso(1) })],
    120,
    "supervision-dark",
    "never ended",
  ],
])("Claude Code: finds %s", async (_, lines, minutes, name, evidence) => {
  const home = homeWith((root) => ({
    ".claude/projects/x/s1.jsonl": `${claude(`${root}/shop/src`, lines, minutes)}{"type":"assi`,
  }));
  expect((await patrolIn(home)).findings).toMatchObject([
    { class: name, subject: "s1", projects: ["shop"], needs_owner: true, evidence: expect.stringContaining(evidence) },
  ]);
});

test.each([
  [
    "a finished turn that talks of errors",
    [says(prose("The API said: rate limit, Not logged in. Shall I go on?"), "end_turn")],
    120,
  ],
  ["a structured result", [use("o", "StructuredOutput"), result("o", "ok")], 120],
  ["an interruption", [use("t", "Bash"), user(prose("[Request interrupted by user for tool use]"))], 120],
  [
    "a refused tool",
    [use("t", "Bash"), result("t", "The user doesn't want to proceed with this tool use.", true)],
    120,
  ],
  ["a recent call", [use("t", "Bash")], 5],
  ["a fresh question", [question], 2],
  ["an answered question", [question, result("q", "Postgres")], 15],
  ["a retry", [{ type: "system", subtype: "api_error", retryAttempt: 2, error: { status: 429 } }], 1],
  [
    "a limit that it was resumed from",
    [apiError("rate_limit", "limit"), user("Go on"), says(prose("Done"), "end_turn")],
    120,
  ],
  ["tests between edits", repeat((n) => [use(`e${n}`, "Edit"), result(`e${n}`, "ok"), ...npmTest(n)]), 1],
  ["changing results", repeat((n) => npmTest(n, `${n} failed`)), 1],
  ["polling", repeat((n) => [use(`w${n}`, "Bash", { command: "sleep 30" }), result(`w${n}`, ""), ...npmTest(n)]), 1],
  ["an old session", [question], 5 * DAY],
])("Claude Code: is not alarmed by %s", async (_, lines, minutes) => {
  const home = homeWith((root) => ({ ".claude/projects/x/s1.jsonl": claude(`${root}/shop`, lines, minutes) }));
  expect(await patrolIn(home)).toMatchObject({ findings: [], problems: [] });
});

test("leaves out other folders' sessions and a parent whose subagent is busy, and makes one finding of an outage", async () => {
  const limit = [apiError("rate_limit", "Usage limit for key sk-ant-api03-AAAA1111bbbb2222cccc")];
  const home = homeWith((root) => ({
    ".claude/projects/x/private.jsonl": claude(`${root}/shop-old`, [question], 120, "private"),
    ".claude/projects/x/s1.jsonl": claude(`${root}/shop`, [use("t", "Task")]),
    ".claude/projects/x/s1/subagents/agent-a.jsonl": claude(
      `${root}/shop`,
      [{ ...use("t", "Bash"), isSidechain: true }],
      2,
    ),
    ".claude/projects/x/s2.jsonl": claude(`${root}/shop`, limit, 50, "s2"),
    ".claude/projects/y/s3.jsonl": claude(`${root}/auth`, limit, 40, "s3"),
    ".claude/projects/y/bad.jsonl": "\0\0\0 not JSON",
  }));
  const { findings, problems } = await patrolIn(home);
  expect(findings).toMatchObject([
    {
      class: "cannot-run",
      cards: ["s2", "s3"],
      projects: ["shop", "auth"],
      evidence: expect.stringContaining("key [redacted]"),
    },
  ]);
  expect(problems).toMatchObject([{ path: expect.stringContaining("bad.jsonl") }]);
});

const event = (type, more) => ({ type: "event_msg", payload: { type, ...more } });
const item = (type, more) => ({ type: "response_item", payload: { type, ...more } });
const start = event("task_started");

test.each([
  ["a finished turn", [start, event("task_complete"), event("token_count")], []],
  ["an aborted turn", [start, event("turn_aborted", { reason: "interrupted" })], []],
  ["an old rollout that ends in a reply", [event("user_message"), event("agent_message")], []],
  [
    "a usage limit",
    [
      start,
      event("task_complete", { error: { message: "No", codex_error_info: "usage_limit_exceeded" } }),
      event("token_count"),
    ],
    ["cannot-run c1"],
  ],
  [
    "a failed connection",
    [
      start,
      event("turn_complete", { error: { codex_error_info: { http_connection_failed: { http_status_code: 401 } } } }),
    ],
    ["cannot-run c1"],
  ],
  [
    "a question",
    [
      start,
      item("function_call", {
        name: "request_user_input",
        call_id: "q",
        arguments: '{"questions":[{"question":"Ship?"}]}',
      }),
    ],
    ["handoff-break c1"],
  ],
  ["a session that was never used", [item("message", { role: "user" })], []],
  [
    "a long turn that died after a remark",
    [
      start,
      ...Array.from({ length: 40 }, (_, n) => item("function_call", { call_id: `c${n}` })),
      event("agent_message"),
    ],
    ["supervision-dark c1"],
  ],
  ["an open turn", [event("task_complete"), start, event("agent_message")], ["supervision-dark c1"]],
  [
    "a loop",
    [
      start,
      ...repeat((n) => [
        item("function_call", { name: "shell", call_id: `c${n}`, arguments: "{}" }),
        item("function_call_output", { call_id: `c${n}`, output: `Wall time: 0.${n} seconds` }),
      ]),
    ],
    ["motion-without-advancement c1"],
  ],
])("Codex: %s", async (_, lines, due) => {
  const home = homeWith((root) => ({
    "codex/sessions/2026/11/02/rollout-c1.jsonl": jsonl(
      [{ type: "session_meta", payload: { id: "c1", cwd: `${root}/auth`, source: "cli" } }, ...lines].map((line) => ({
        timestamp: iso(120),
        ...line,
      })),
    ),
  }));
  expect(verdicts(await patrolIn(home, { env: { CODEX_HOME: `${home}/codex` } }))).toEqual(due);
});

test("a hook's record tells a permission prompt from a death, until the session goes on", async () => {
  const home = homeWith((root) => ({
    ".claude/projects/x/s1.jsonl": claude(`${root}/shop`, [use("t", "Bash")], 120),
    ".claude/projects/x/s2.jsonl": claude(`${root}/shop`, [says(prose("Done"), "end_turn")], 60, "s2"),
  }));
  for (const session of ["s1", "s2"]) {
    const wait = {
      agent: "claude",
      session,
      waiter: "main",
      cwd: `${home}/shop`,
      kind: "permission",
      detail: "Permission to use Bash",
    };
    recordWait(homePaths(`${home}/.agents`), { ...wait, since: iso(120) });
  }
  expect((await patrolIn(home)).findings).toMatchObject([
    { class: "handoff-break", subject: "s1", evidence: expect.stringContaining("Permission to use Bash") },
  ]);
});

test("knows a rollout whose first line is damaged", async () => {
  const home = homeWith((root) => {
    const lines = [{ type: "session_meta", payload: { id: "c1", cwd: `${root}/auth` } }, start];
    return {
      ".codex/sessions/c1.jsonl": `{"half a line\n${jsonl(lines.map((line) => ({ timestamp: iso(120), ...line })))}`,
    };
  });
  expect(verdicts(await patrolIn(home))).toEqual(["supervision-dark c1"]);
});

test("copies no argument of a repeated call", async () => {
  const calls = repeat((n) => [use(`t${n}`, "Bash", { command: "mysql -pOpenSesame shop" }), result(`t${n}`, "no")]);
  const home = homeWith((root) => ({ ".claude/projects/x/s1.jsonl": claude(`${root}/shop`, calls, 1) }));
  expect((await patrolIn(home)).findings[0].evidence).toContain("Bash mysql 4 times");
  expect(JSON.stringify(readTree(`${home}/.agents`))).not.toContain("OpenSesame");
});

test("resumes a session from the folder that it began in", async () => {
  const home = homeWith((root) => ({
    [`.claude/projects/${`${root}/shop`.replace(/[^A-Za-z\d]/g, "-")}/s1.jsonl`]: claude(`${root}/shop/web`, [
      question,
    ]),
  }));
  expect((await patrolIn(home)).findings[0].repair).toContain(`cd ${home}/shop && claude --resume s1`);
});

test("a busy subagent in a nested folder keeps its parent alive", async () => {
  const home = homeWith((root) => ({
    ".claude/projects/x/s1.jsonl": claude(`${root}/shop`, [use("t", "Task")]),
    ".claude/projects/x/s1/subagents/flows/f1/agent-a.jsonl": claude(`${root}/shop`, [use("t", "Bash")], 2).replaceAll(
      '"type":"',
      '"isSidechain":true,"type":"',
    ),
  }));
  expect(await patrolIn(home)).toMatchObject({ findings: [], problems: [] });
});

test("a session that is only retrying does not show that an outage is over", async () => {
  const home = homeWith((root) => ({
    ".claude/projects/x/s1.jsonl": claude(`${root}/shop`, [apiError("authentication_failed", "Login expired")]),
    ".claude/projects/x/s2.jsonl": claude(`${root}/shop`, [{ type: "system", subtype: "api_error" }], 1, "s2"),
  }));
  expect((await patrolIn(home)).findings[0].repair).toContain("Log in again");
});
