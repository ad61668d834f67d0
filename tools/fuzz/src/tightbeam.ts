import type { Row, TightbeamDatabase } from "@blocker/testing/tightbeam";
import fc from "fast-check";

export const NOW = Date.parse("2027-01-05T12:00:00Z");
const ago = (minutes: number): number => NOW - minutes * 60_000;

/** What SQLite lets any column hold, and words that the reader gives a meaning. */
const VALUES = [
  ...["NULL", "''", "0", "1", "-1", "1.5", "9e999", "9223372036854775807", "8640000000000001", `${ago(-9)}`],
  ...["x'00ff'", "char(0)", "'2027-01-05'", "'__proto__'", "'[null]'", "'[{}]'", "'{'", "hex(zeroblob(9000))"],
  ...["'open'", "'closed'", "'failed'", "'pending'", "'verdict'", "'asg_dark'", "'wi_dark'", "'dark'", "'w_1'"],
];

/** An organization with a stall of most classes, so that damage reaches every rule. */
export function fill(tightbeam: TightbeamDatabase): void {
  const add = (table: string, ...rows: Row[]): void => {
    for (const row of rows) tightbeam.add(table, row);
  };
  add("sessions", { sessionKey: "boss" });
  for (const name of ["dark", "spent", "failing", "blocked", "red", "left", "review"]) {
    const [id, item] = [`asg_${name}`, `wi_${name === "review" ? "red" : name}`];
    const closed: Row = /red|left|review/.test(name)
      ? { state: "closed", outcome: "surrendered", closedAt: ago(200) }
      : {};
    const reviewsAssignmentId = name === "review" ? "asg_red" : null;
    add("sessions", { sessionKey: name, spawnedBy: "boss" });
    add("work_items", { id: item, createdAt: ago(900) });
    add("assignments", { id, holderKey: name, workItemId: item, openedAt: ago(600), reviewsAssignmentId, ...closed });
    add("turns", { sessionKey: name, createdAt: ago(301), endedAt: ago(300) });
  }
  add("work_items", { id: "wi_unstaffed", createdAt: ago(900), routingWakeId: "w_2" });
  add("roles", { name: "lead", boundSessionKey: "dark" });
  add("wakes", { wakeId: "w_1", sessionKey: "failing", state: "fired", dueAt: ago(99), firedAt: ago(99) });
  add("wakes", { wakeId: "w_2", sessionKey: "left", dueAt: ago(-60) });
  add("wakes", { wakeId: "w_3", sessionKey: "blocked", state: "canceled", dueAt: ago(99) });
  add("wake_cancellations", { wakeId: "w_3", canceledAt: ago(99), outcomeKind: "no_replacement", actionNeeded: 1 });
  add("turns", {
    sessionKey: "failing",
    wakeId: "w_1",
    status: "failed",
    error: "rate limit",
    createdAt: ago(99),
    endedAt: ago(98),
  });
  add("supervision_liveness_sidecar", { wakeId: "w_1", assignmentId: "asg_spent", wakeKind: "escalation" });
  add("supervision_entitlements", { assignmentId: "asg_blocked", dueAt: ago(9) });
  add("assignment_prods", { assignmentId: "asg_spent", prodCount: 3, stalledAt: ago(250) });
  add("attests", {
    id: "att_1",
    assignmentId: "asg_blocked",
    bySession: "blocked",
    ts: ago(280),
    note: "Blocked on the quota",
  });
  add("attests", {
    id: "att_2",
    assignmentId: "asg_review",
    bySession: "review",
    ts: ago(210),
    kind: "verdict",
    verdictKind: "changes-requested",
    commitRefs: '[{"repo":"studio:/shop","commit":"c0ffee"}]',
  });
  add("artifacts", { artifactId: "art_1", workItemId: "wi_dark", originPath: "/shop/spec.md", createdAt: ago(400) });
  add(
    "condition_facts",
    { kind: "work-blocked", scope: "blocked", ts: ago(270) },
    { kind: "quota-recovered", ts: ago(50) },
  );
  add("decision_requests", { id: "dr_1", kind: "agent", raiserSessionKey: "dark", raisedAt: ago(290) });
  add("events", { kind: "denied", verb: "condition", sessionKey: "blocked", payload: "not_authorized", ts: ago(279) });
  add("boot_epochs", { bootedAt: ago(999), cleanShutdownAt: ago(1) });
}

/** Up to six statements that each spoil a column in some rows, or take rows, a column or a table away. */
export function damagingStatements({ database }: TightbeamDatabase): fc.Arbitrary<string[]> {
  const columns = database
    .prepare(
      "SELECT t.name AS tableName, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'",
    )
    .all() as { tableName: string; name: string }[];
  const column = fc.constantFrom(...columns);
  const rows = fc.constantFrom("true", "rowid % 2 = 0", "rowid % 3 = 1");
  const statement = fc.oneof(
    {
      weight: 20,
      arbitrary: fc
        .tuple(column, fc.constantFrom(...VALUES), rows)
        .map(
          ([{ tableName, name }, value, where]) =>
            `UPDATE OR IGNORE ${tableName} SET ${name} = ${value} WHERE ${where}`,
        ),
    },
    {
      weight: 3,
      arbitrary: fc.tuple(column, rows).map(([{ tableName }, where]) => `DELETE FROM ${tableName} WHERE ${where}`),
    },
    { weight: 1, arbitrary: column.map(({ tableName, name }) => `ALTER TABLE ${tableName} RENAME ${name} TO other`) },
    { weight: 1, arbitrary: column.map(({ tableName }) => `DROP TABLE ${tableName}`) },
  );
  return fc.array(fc.noBias(statement), { minLength: 1, maxLength: 6 });
}
