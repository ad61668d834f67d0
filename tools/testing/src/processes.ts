import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a Node script that runs as a program, and returns its path. It finds its stdin in `input`. */
export function standIn(folder: string, name: string, source: string): string {
  const path = join(folder, name);
  const prelude = 'const fs = require("node:fs"); const input = fs.readFileSync(0, "utf8");';
  writeFileSync(path, `#!${process.execPath}\n${prelude}\n${source}\n`, { mode: 0o755 });
  return path;
}

/** A process that has ended, but that nobody has collected yet, does not count. */
export function isRunning(pid: number): boolean {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  if (state.error) throw state.error;
  return /^[^Z]/.test(state.stdout.trim());
}
