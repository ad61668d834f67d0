import type { Fact, Hold } from "@blocker/watchdog";
import { flag, text, time } from "./fields.ts";
import type { Tables } from "./tables.ts";

interface Standing {
  id: string;
  scope: string;
  at: number;
}

/** The scopes whose newest fact of a pair is the first kind. */
export function standing(tables: Tables, begins: string, ends: string): Standing[] {
  const newest = `SELECT max(id) FROM condition_facts WHERE kind IN ('${begins}', '${ends}') GROUP BY scope`;
  return tables.select(
    "condition_facts",
    { id: "id", scope: text("scope"), at: time("ts") },
    `WHERE kind = '${begins}' AND id IN (${newest})`,
  );
}

export function readHolds(tables: Tables): Hold[] {
  const blocks = standing(tables, "work-blocked", "work-unblocked").map(
    ({ id, scope, at }): Hold => ({ id: `fact-${id}`, kind: "block", session: scope, since: at }),
  );
  const requests = tables.select<Hold>("decision_requests", {
    id: text("id"),
    kind: "iif(kind = 'agent', 'question', 'decision')",
    since: time("raisedAt"),
    card: "assignmentId",
    session: "raiserSessionKey",
    reason: "substr(question, 1, 2000)",
    asked: tables.column("decision_requests", "expecterSessionKey"),
    lifted: flag("status <> 'open'"),
  });
  return [...blocks, ...requests];
}

export function readFacts(tables: Tables): Fact[] {
  return [
    ...tables.select<Fact>(
      "condition_facts",
      { kind: "kind", at: time("ts"), scope: "scope" },
      "WHERE kind IN ('quota-recovered', 'credential-present')",
    ),
    ...tables.select<Fact>(
      "events",
      { kind: "'block-refused'", at: time("ts"), scope: "sessionKey" },
      "WHERE kind = 'denied' AND verb = 'condition' AND payload LIKE '%not_authorized%'",
    ),
    ...tables.select<Fact>(
      "harness_health_incidents",
      { kind: "'incident'", at: time("openedAt"), scope: "harness || '@' || host" },
      "WHERE state = 'open'",
    ),
    ...tables.select<Fact>(
      "boot_epochs",
      { kind: "'gateway-stopped'", at: time("cleanShutdownAt") },
      "WHERE cleanShutdownAt IS NOT NULL AND epoch = (SELECT max(epoch) FROM boot_epochs)",
    ),
  ];
}
