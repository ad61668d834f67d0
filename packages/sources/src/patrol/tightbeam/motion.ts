import { HOUR_MS } from "@blocker/schema";
import type { Session, Turn, Wake } from "@blocker/watchdog";
import { flag, maybeTime, text, time } from "./fields.ts";
import type { Tables } from "./tables.ts";

/** Enough to tell a session's rhythm. */
const LATEST_TURNS = 8;
const SIDECAR = "supervision_liveness_sidecar";

export function readSessions(tables: Tables, alertedOwners: ReadonlySet<string>): Session[] {
  const fields = {
    id: text("sessionKey"),
    retired: flag("state <> 'active'"),
    parent: "spawnedBy",
    owner: "ownerUserId",
    harness: "harness",
    provider: "provider",
    host: "host",
  };
  const sessions = tables.select<Session>("sessions", fields);
  for (const session of sessions) session.owner_alerted = alertedOwners.has(session.owner ?? "");
  return sessions;
}

/** The turns that say something of the present: open ones, each session's latest, and those of supervision's wakes. */
export function readTurns(tables: Tables): Turn[] {
  const chased = tables.has(SIDECAR)
    ? `UNION SELECT seq FROM turns WHERE wakeId IN (SELECT wakeId FROM ${SIDECAR} WHERE assignmentId IN (SELECT id FROM assignments WHERE state = 'open'))`
    : "";
  const latest = `SELECT seq FROM (
    SELECT seq, row_number() OVER (PARTITION BY sessionKey, status ORDER BY seq DESC) AS age FROM turns
    WHERE sessionKey IN (SELECT sessionKey FROM sessions WHERE state = 'active')
  ) WHERE age <= ${LATEST_TURNS}`;
  const fields = {
    id: "seq",
    session: "sessionKey",
    status: "iif(status = 'failed_unknown', 'interrupted', status)",
    created_at: time("createdAt"),
    ended_at: maybeTime("endedAt"),
    wake: "wakeId",
    error: "substr(error, 1, 2000)",
  };
  return tables.select("turns", fields, `WHERE seq IN (${latest} ${chased})`);
}

export function readWakes(tables: Tables): Wake[] {
  const column = (name: string): string => tables.column("wakes", name);
  const reminders = ["routingWakeId", "slateWakeId"].map(
    (name) => `wakeId IN (SELECT ${tables.column("work_items", name)} FROM work_items)`,
  );
  // A batched wake is not late until its batch is.
  const batching = `CASE ${column("class")} WHEN 'fyi' THEN ${4 * HOUR_MS} WHEN 'status-query' THEN ${HOUR_MS / 2} WHEN 'input-needed' THEN ${HOUR_MS / 2} ELSE 0 END`;
  const wakes = tables.select<Wake>("wakes", {
    id: text("wakeId"),
    session: text("sessionKey"),
    state: "state",
    due_at: time(`CASE state WHEN 'pending' THEN dueAt + ${batching} ELSE coalesce(firedAt, canceledAt, dueAt) END`),
    kind: `CASE WHEN consumer <> 'prompt' THEN 'timer' WHEN ${column("conditionKind")} IS NOT NULL THEN 'condition'
      WHEN origin IN ('process:tightbeam', 'process:stall-patrol') OR ${reminders.join(" OR ")} THEN 'reminder' ELSE 'prompt' END`,
    card: "assignmentId",
    item: column("work_item_id"),
    // Prompts are only compared, and can be long.
    prompt: "iif(state = 'fired', substr(prompt, 1, 100) || length(prompt) || substr(prompt, -100), NULL)",
  });
  const byId = new Map(wakes.map((wake) => [wake.id, wake]));
  const chasing = tables.select<Wake>(SIDECAR, {
    id: "wakeId",
    card: "assignmentId",
    kind: "coalesce(wakeKind, 'reminder')",
  });
  const dropped = tables.select<Wake & { work: string | null; isCard: boolean }>(
    "wake_cancellations",
    { id: "wakeId", work: "primaryWorkId", isCard: flag("primaryWorkKind = 'assignment'"), due_at: time("canceledAt") },
    "WHERE outcomeKind = 'no_replacement' AND actionNeeded = 1 AND replacementWakeId IS NULL",
  );
  for (const row of chasing) Object.assign(byId.get(row.id) ?? {}, row);
  for (const { id, work, isCard, due_at } of dropped) {
    Object.assign(byId.get(id) ?? {}, { state: "dropped", due_at }, work && { [isCard ? "card" : "item"]: work });
  }
  return wakes;
}
