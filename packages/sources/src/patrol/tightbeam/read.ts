import { statSync } from "node:fs";
import { BlockerError, HOUR_MS, STALL_CLASSES } from "@blocker/schema";
import type { Snapshot } from "@blocker/watchdog";
import { readOrExplain } from "../file-error.ts";
import { readFacts, readHolds, standing } from "./conditions.ts";
import { maybeTime } from "./fields.ts";
import { readSessions, readTurns, readWakes } from "./motion.ts";
import { Tables } from "./tables.ts";
import { readArtifacts, readAttests, readCards, readItems } from "./work.ts";

const BUSY_TIMEOUT_MS = 5000;

/** Reads Tightbeam's `state.db` in one read-only transaction. Every column is named, so no credential is read. */
export function readTightbeam(path: string): Promise<Snapshot> {
  return withTables(path, (tables) => {
    const turns = readTurns(tables);
    const alerted = new Set(standing(tables, "user-alerted", "user-alert-cleared").map(({ scope }) => scope));
    // Without supervision's own rows, every card would look dropped.
    const unseen = tables.has("supervision_entitlements") ? [] : ["supervision-dark", "retry-exhausted"];
    return {
      id: `tightbeam:${path}`,
      source: "tightbeam",
      shows: STALL_CLASSES.filter((name) => !unseen.includes(name)),
      quiet_after: HOUR_MS / 2,
      items: readItems(tables),
      cards: readCards(tables, turns),
      sessions: readSessions(tables, alerted),
      turns,
      wakes: readWakes(tables),
      attests: readAttests(tables),
      holds: readHolds(tables),
      artifacts: readArtifacts(tables),
      facts: readFacts(tables),
      roles: tables.select("roles", { name: "name", session: "boundSessionKey" }),
    };
  });
}

/** The open card with this holder and subject, and when supervision will next chase it; null if it will not. */
export function readSupervision(
  path: string,
  holder: string,
  subject: string,
): Promise<{ id: string; due_at: number | null } | undefined> {
  const due =
    "(SELECT dueAt FROM supervision_entitlements e WHERE e.assignmentId = assignments.id AND e.state IN ('armed', 'claimed'))";
  const where = "WHERE state = 'open' AND holderKey = ? AND subject = ?";
  return withTables(
    path,
    (tables) =>
      tables.select<{ id: string; due_at: number | null }>(
        "assignments",
        { id: "id", due_at: maybeTime(due) },
        where,
        holder,
        subject,
      )[0],
  );
}

async function withTables<T>(path: string, read: (tables: Tables) => T): Promise<T> {
  const { openReadOnly } = await import("../../lazy/sqlite.ts");
  return readOrExplain(() => {
    if (!statSync(path).isFile())
      throw new BlockerError("invalid_file", "It is not a regular file.", "Give the path of state.db.");
    const database = openReadOnly(path, BUSY_TIMEOUT_MS);
    try {
      database.exec("BEGIN");
      const tables = new Tables(database);
      tables.require("assignments", "work_items", "sessions", "turns", "wakes", "attests");
      return read(tables);
    } finally {
      // Closing waits until the statements are collected, and till then an open read keeps the gateway's log growing.
      if (database.isTransaction) database.exec("ROLLBACK");
      database.close();
    }
  });
}
