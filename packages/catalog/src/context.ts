import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { BlockerError, parseTime } from "@blocker/schema";
import { Store } from "@blocker/store";

export interface CatalogOptions {
  /** Defaults to `BLOCKER_HOME`, then to `~/.agents`. */
  home?: string;
  /** Fixes the date, as `BLOCKER_NOW` does. Time-outs still follow the real clock. */
  now?: Date | string;
  /** Defaults to the process's own. */
  env?: Record<string, string | undefined>;
  /** What relative paths are taken from. */
  cwd?: string;
  /** Reads leave even the cache as it is. */
  readOnly?: boolean;
  /** Watch the folders, so that later calls need not look at every file. On by default; one call alone gains nothing. */
  watch?: boolean;
}

/** Who is calling, when that is not the owner at this machine. */
export interface Caller {
  /** May not answer, dismiss, categorize, force, reopen, merge or unlink. */
  agent?: boolean;
  /** Has no folder or variables here: it names a registered project, and registers none. */
  remote?: boolean;
}

/** The world that every operation runs in. */
export interface Context extends Caller {
  store: Store;
  env: Record<string, string | undefined>;
  cwd: string;
  now(): Date;
  /** Its changes leave the indexes, the status and the dashboard as they are. */
  skipsViews?: boolean;
  /** Its changes send no notice. */
  holdsNotices?: boolean;
}

export function contextOf({ env = process.env, cwd = process.cwd(), ...options }: CatalogOptions): Context {
  const home = resolve(cwd, homeNamed(options.home ?? (env.BLOCKER_HOME || defaultHome())));
  const fixed = fixedTime(options.now || env.BLOCKER_NOW);
  const lockTimeoutMs = Number(env.BLOCKER_LOCK_TIMEOUT) * 1000 || undefined;
  return {
    store: new Store({ home, lockTimeoutMs, readOnly: options.readOnly, watch: options.watch ?? true }),
    env,
    cwd,
    now: () => fixed ?? new Date(),
  };
}

export function defaultHome(): string {
  return join(homedir(), ".agents");
}

/** An unset shell variable must not lead to the user's real home, and no shell expands a `~` in a settings file. */
function homeNamed(folder: string): string {
  if (folder === "") throw new BlockerError("usage", "The home is empty.", "Give a folder, or leave out --home.");
  return folder.replace(/^~(?=$|[/\\])/, () => homedir());
}

function fixedTime(time: Date | string | undefined): Date | null {
  if (typeof time !== "string") return time ?? null;
  const parsed = parseTime(time);
  if (parsed || time === "") return parsed;
  throw new BlockerError("usage", `"${time}" is not a time.`, "Write the year first, as in 2027-01-05T09:30:00Z.");
}
