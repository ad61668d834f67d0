import { statSync } from "node:fs";
import type { Context } from "@blocker/catalog";
import { describeChannel, readChannel, requireProgram } from "@blocker/notices";
import { messageOf, shellWord } from "@blocker/schema";
import { noticeProblems } from "@blocker/store";
import { errors, type Fault, type Findings } from "./check.ts";

/** It sends nothing. */
export function checkNotices({ store: { paths }, env }: Context): Findings {
  const path = paths.noticeSettings;
  try {
    const channel = readChannel(paths);
    if (!channel) return { summary: "are off; blocker notices set turns them on", faults: [] };
    requireProgram(channel, paths.home, env);
    const unsent = errors(noticeProblems(paths), "Remove that cause, and run: blocker notices test");
    return { summary: `go to ${describeChannel(channel)}`, faults: [...unsent, ...exposure(path)] };
  } catch (error) {
    const fix = "Mend the file, or run: blocker notices set <command or URL>";
    return { summary: "cannot be sent", faults: errors([{ path, message: messageOf(error) }], fix) };
  }
}

function exposure(path: string): Fault[] {
  if (process.platform === "win32" || (statSync(path).mode & 0o077) === 0) return [];
  const message = "Other users have rights to this file, which may hold a secret.";
  return [{ level: "warning", path, message, fix: `chmod 600 ${shellWord(path)}` }];
}
