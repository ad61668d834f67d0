import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, parse, resolve } from "node:path";
import type { Disk } from "@blocker/claims";

/** As many links as Linux follows. */
const MOST_LINKS = 40;
/** The system opens no longer path, so there is nothing to follow in one. */
const LONGEST_PATH = 4096;

/** This machine, for the scope check. */
export function localDisk(): Disk {
  return { userHome: homedir(), realPath, exists: existsSync };
}

/** Unlike the system's own, it also judges a file that is yet to be made, and a link to one. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path.length > LONGEST_PATH ? resolve(path) : followed(path);
  }
}

function followed(path: string): string {
  const segmentsOf = (text: string): string[] => text.slice(parse(text).root.length).split(/[/\\]/).reverse();
  const pending = segmentsOf(path);
  let current = resolve(parse(path).root);
  for (let links = 0, name = pending.pop(); name !== undefined; name = pending.pop()) {
    current = join(current, name);
    const target = links < MOST_LINKS ? linkAt(current) : null;
    if (target === null) continue;
    links++;
    current = isAbsolute(target) ? parse(target).root : dirname(current);
    pending.push(...segmentsOf(target));
  }
  return current;
}

function linkAt(path: string): string | null {
  try {
    return readlinkSync(path);
  } catch {
    return null;
  }
}
