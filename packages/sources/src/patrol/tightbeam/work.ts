import type { Artifact, Attest, Card, Item, Turn } from "@blocker/watchdog";
import { count, flag, maybeTime, text, time } from "./fields.ts";
import type { Tables } from "./tables.ts";

const OPEN_ITEMS = "(SELECT id FROM work_items WHERE state = 'open')";

export function readItems(tables: Tables): Item[] {
  const reminders = ["routingWakeId", "slateWakeId"].map((name) => tables.column("work_items", name));
  const pending = "(SELECT wakeId FROM wakes WHERE state = 'pending')";
  return tables.select("work_items", {
    id: text("id"),
    title: text("title"),
    state: "CASE state WHEN 'open' THEN 'open' WHEN 'iceboxed' THEN 'parked' ELSE 'closed' END",
    created_at: time("createdAt"),
    reminded: flag(reminders.map((column) => `${column} IN ${pending}`).join(" OR ")),
  });
}

export function readCards(tables: Tables, turns: readonly Turn[]): Card[] {
  const cards = tables.select<Card>("assignments", {
    id: text("id"),
    title: text("iif(state = 'open', subject, substr(subject, 1, 300))"),
    state: "state",
    holder: "holderKey",
    item: "workItemId",
    opened_at: time("openedAt"),
    closed_at: maybeTime("closedAt"),
    outcome: "outcome",
    reviews: tables.column("assignments", "reviewsAssignmentId"),
    role: tables.column("assignments", "holderRole"),
    fell_through: flag(`${tables.column("assignments", "holderFallback")} = 1`),
  });
  const byId = new Map(cards.map((card) => [card.id, card]));
  const entitlements = { id: "assignmentId", supervised: flag("state IN ('armed', 'claimed')") };
  const prods = { id: "assignmentId", prods: count("prodCount"), gave_up_at: maybeTime("stalledAt") };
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
      id: text("id"),
      card: "assignmentId",
      kind: "kind",
      at: time("ts"),
      by: "coalesce(bySession, 'user')",
      note: "note",
      verdict: "verdictKind",
      refs: tables.column("attests", "commitRefs"),
      row: count("rowid"),
    },
    `WHERE assignmentId IN (${open} UNION SELECT id FROM assignments WHERE ${reviews} IN (${open}))`,
  );
  for (const attest of rows) if (attest.refs) attest.commits = commitsIn(attest.refs);
  return rows.sort((a, b) => a.row - b.row);
}

/** What is not the documented list still tells one state of the work from another. */
function commitsIn(refs: string): string[] {
  try {
    const list = JSON.parse(refs) as { repo: string; commit: string }[];
    return list.every(({ commit }) => commit) ? list.map(({ repo, commit }) => `${repo}@${commit}`) : [refs];
  } catch {
    return [refs];
  }
}

export function readArtifacts(tables: Tables): Artifact[] {
  const fields = { item: "workItemId", path: text("originPath"), digest: "contentSha256", at: time("createdAt") };
  return tables.select("artifacts", fields, `WHERE workItemId IN ${OPEN_ITEMS}`);
}
