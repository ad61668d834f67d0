import { rmSync } from "node:fs";
import { type Blocker, BlockerError, problemAt, type RankedBlocker } from "@blocker/schema";
import { type HomePaths, type NoticeFailure, readNoticeFailure, writeDerived } from "@blocker/store";
import type { Environment } from "./channel.ts";
import { digestOf, forget, openLedger, saveLedger, withLedgerLock } from "./ledger.ts";
import { MOST_IN_A_NOTICE, noticeText } from "./text.ts";

const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 30 * FIRST_PAUSE_MS;

/** What needs the owner at one moment. */
export interface Waiting {
  blockers: readonly Blocker[];
  /** The first `count` of these IDs, in the inbox's order. */
  first(ids: readonly string[], count: number): RankedBlocker[];
  /** Whether it may only be in what could not be read. */
  isHidden(id: string): boolean;
}

export interface AnnounceOptions {
  paths: HomePaths;
  env: Environment;
  now(): Date;
  /** Called under the lock, so that no sender works from older facts than the one before it. */
  read(): Promise<Waiting>;
  /** Does not try a channel that keeps failing until its pause is over. */
  backsOff?: boolean;
}

export interface Announcement {
  /** The IDs in the notice that was sent. */
  notified: string[];
  /** Why a notice is still to be sent. */
  failure: string | null;
}

/** Sends one notice for all that the owner has not been told of as they now are. It never rejects. */
export async function announce(options: AnnounceOptions): Promise<Announcement> {
  try {
    return paused(options) ?? (await withLedgerLock(options.paths, async () => paused(options) ?? attempt(options)));
  } catch (error) {
    const isBusy = error instanceof BlockerError && error.code === "lock_timeout";
    return { notified: [], failure: failureText(isBusy ? "Another process is still sending one." : error) };
  }
}

/** One failure may be chance, so the pauses start after the second. */
function paused({ paths, now, backsOff }: AnnounceOptions): Announcement | null {
  const last = backsOff ? readNoticeFailure(paths) : null;
  if (!last || last.count < 2) return null;
  const since = now().getTime() - Date.parse(last.at);
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** (last.count - 2), LONGEST_PAUSE_MS);
  return since >= 0 && since < pause ? { notified: [], failure: last.message } : null;
}

async function attempt(options: AnnounceOptions): Promise<Announcement> {
  const { paths, now } = options;
  try {
    const notified = await sendDue(options);
    rmSync(paths.noticeFailure, { force: true });
    return { notified, failure: null };
  } catch (error) {
    const count = (readNoticeFailure(paths)?.count ?? 0) + 1;
    const failure: NoticeFailure = { message: failureText(error), at: now().toISOString(), count };
    writeDerived(paths.noticeFailure, `${JSON.stringify(failure)}\n`);
    return { notified: [], failure: failure.message };
  }
}

async function sendDue({ paths, env, read }: AnnounceOptions): Promise<string[]> {
  const ledger = await openLedger(paths);
  const { blockers, first, isHidden } = await read();
  const digests = new Map(blockers.map((blocker) => [blocker.id, digestOf(blocker)]));
  await forget(paths, ledger, (id) => !digests.has(id) && !isHidden(id));
  const due = [...digests].filter(([id, digest]) => ledger.get(id) !== digest);
  if (due.length === 0) return [];

  // Most calls find nothing to send, and need neither a YAML parser nor a way to send.
  const [{ readChannel }, { send }] = await Promise.all([import("./settings.ts"), import("./send.ts")]);
  const channel = readChannel(paths);
  if (!channel) return [];
  const ids = due.map(([id]) => id);
  // A notice is recorded after it is sent, since a repeat costs less than a blocker that nobody hears of.
  // So a ledger that cannot be written must fail now, or it would repeat this notice at every try.
  await saveLedger(paths, ledger);
  await send(channel, noticeText(first(ids, MOST_IN_A_NOTICE), ids.length), { home: paths.home, env });
  await saveLedger(paths, new Map([...ledger, ...due]));
  return ids;
}

function failureText(error: unknown): string {
  return `A notice was not sent, and will be tried again: ${problemAt("", error).message}`;
}
