import type { Artifact, Attest, Card, Item, Turn } from "@blocker/watchdog";
import { flag, type Tables } from "./tables.ts";

const OPEN_ITEMS = "(SELECT id FROM work_items WHERE state = 'open')";

export function readItems(tables: Tables): Item[] {
  const reminders = ["routingWakeId", "slateWakeId"].map((name) => tables.column("work_items", name));
  const pending = "(SELECT wakeId FROM wakes WHERE state = 'pending')";
  return tables.select("work_items", {
    id: "id",
    title: "title",
    state: "CASE state WHEN 'open' THEN 'open' WHEN 'iceboxed' THEN 'parked' ELSE 'closed' END",
    created_at: "createdAt",
    reminded: flag(reminders.map((column) => `${column} IN ${pending}`).join(" OR ")),
  });
}

export function readCards(tables: Tables, turns: readonly Turn[]): Card[] {
  const cards = tables.select<Card>("assignments", {
    id: "id",
    title: "iif(state = 'open', subject, substr(subject, 1, 300))",
    state: "state",
    holder: "holderKey",
    item: "workItemId",
    opened_at: "openedAt",
    closed_at: "closedAt",
    outcome: "outcome",
    reviews: tables.column("assignments", "reviewsAssignmentId"),
    role: tables.column("assignments", "holderRole"),
    fell_through: flag(`${tables.column("assignments", "holderFallback")} = 1`),
  });
  const byId = new Map(cards.map((card) => [card.id, card]));
  const entitlements = { id: "assignmentId", supervised: flag("state IN ('armed', 'claimed')") };
  const prods = { id: "assignmentId", prods: "prodCount", gave_up_at: "stalledAt" };
  for (const row of [
    ...tables.select<Card>("supervision_entitlements", entitlements),
    ...tables.select<Card>("assignment_prods", prods),
  ]) {
    Object.assign(byId.get(row.id) ?? {}, row);
  }
  // A holder that has never ended a turn is never prodded, however its card is armed.
  const hasRun = new Set(turns.filter(({ ended_at }) => ended_at).map(({ session }) => session));
  for (const card of cards) card.supervised &&= hasRun.has(card.holder ?? "");
  return cards;
}

/** Those of work that is still open, in the order of filing. */
export function readAttests(tables: Tables): Attest[] {
  const open = `SELECT id FROM assignments WHERE state = 'open' OR workItemId IN ${OPEN_ITEMS}`;
  const reviews = tables.column("assignments", "reviewsAssignmentId");
  const rows = tables.select<Attest & { refs: string | null; row: number }>(
    "attests",
    {
      id: "id",
      card: "assignmentId",
      kind: "kind",
      at: "ts",
      by: "coalesce(bySession, 'user')",
      note: "note",
      verdict: "verdictKind",
      refs: tables.column("attests", "commitRefs"),
      row: "rowid",
    },
    `WHERE assignmentId IN (${open} UNION SELECT id FROM assignments WHERE ${reviews} IN (${open}))`,
  );
  for (const attest of rows) if (attest.refs) attest.commits = commitsIn(attest.refs);
  return rows.sort((a, b) => a.row - b.row);
}

/** What is not the documented list still tells one state of the work from another. */
function commitsIn(refs: string): string[] {
  try {
    return (JSON.parse(refs) as { repo: string; commit: string }[]).map(({ repo, commit }) => `${repo}@${commit}`);
  } catch {
    return [refs];
  }
}

export function readArtifacts(tables: Tables): Artifact[] {
  const fields = { item: "workItemId", path: "originPath", digest: "contentSha256", at: "createdAt" };
  return tables.select("artifacts", fields, `WHERE workItemId IN ${OPEN_ITEMS}`);
}
