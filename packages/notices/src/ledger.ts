import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Blocker, oneLine, unlessMissing } from "@blocker/schema";
import { type HomePaths, withHomeLock, writeDurably } from "@blocker/store";
import { LOCK_TIMEOUT_MS } from "./limits.ts";

/** What the owner was told: the digest of each blocker, by its ID. */
export type Ledger = Map<string, string>;

const ledgerFile = ({ notices }: HomePaths): string => join(notices, "sent.json");
const departuresFolder = ({ notices }: HomePaths): string => join(notices, "left");

/** Only senders take this lock, so no change to a blocker ever waits for a channel. */
export function withLedgerLock<T>({ notices }: HomePaths, work: () => Promise<T>): Promise<T> {
  return withHomeLock(join(notices, ".lock"), LOCK_TIMEOUT_MS, work);
}

/** Changes only when the blocker changes materially. */
export function digestOf(blocker: Blocker): string {
  const { user_action_required, owner_action_summary, title, unresolvable_reason, category } = blocker;
  const ask = user_action_required || owner_action_summary || title;
  return hash([ask, unresolvable_reason ?? "", category].map(oneLine).join("\n"));
}

/** Notes that these no longer need the owner, so that their return is news. A file each needs no lock. */
export function recordDepartures(paths: HomePaths, ids: readonly string[]): void {
  mkdirSync(departuresFolder(paths), { recursive: true });
  for (const id of ids) writeFileSync(join(departuresFolder(paths), hash(id)), "");
}

/** The ledger, without those that have left since it was written. The caller holds the lock. */
export async function openLedger(paths: HomePaths): Promise<Ledger> {
  const ledger = readLedger(paths);
  const departed = new Set(unlessMissing(() => readdirSync(departuresFolder(paths))));
  if (departed.size > 0) await forget(paths, ledger, (id) => departed.has(hash(id)));
  for (const name of departed) rmSync(join(departuresFolder(paths), name), { force: true });
  return ledger;
}

export async function forget(paths: HomePaths, ledger: Ledger, hasLeft: (id: string) => boolean): Promise<void> {
  const ids = [...ledger.keys()].filter(hasLeft);
  for (const id of ids) ledger.delete(id);
  if (ids.length > 0) await saveLedger(paths, ledger);
}

export function saveLedger(paths: HomePaths, ledger: Ledger): Promise<void> {
  return writeDurably(ledgerFile(paths), `${JSON.stringify(Object.fromEntries(ledger), null, 2)}\n`);
}

export function forgetAll(paths: HomePaths): void {
  for (const path of [ledgerFile(paths), departuresFolder(paths), paths.noticeFailure])
    rmSync(path, { recursive: true, force: true });
}

function readLedger(paths: HomePaths): Ledger {
  const text = unlessMissing(() => readFileSync(ledgerFile(paths), "utf8"));
  try {
    return new Map(Object.entries<string>(JSON.parse(text ?? "{}")));
  } catch {
    // A damaged ledger costs one repeated notice, and loses none.
    return new Map();
  }
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 20);
}
