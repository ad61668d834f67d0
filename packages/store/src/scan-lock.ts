import { ftruncateSync, rmSync, writeFileSync } from "node:fs";
import { BlockerError, oneLine } from "@blocker/schema";
import { tryLock } from "./lock.ts";
import type { HomePaths } from "./paths.ts";
import { readOptional } from "./read-file.ts";
import { homeTarget } from "./write-file.ts";

export interface ScanLock {
  /** Tells a second scan who is running. */
  sign(runId: string, startedAt: string): void;
  release(): void;
}

/** Only one scan runs in a home. A second fails at once, and the file of a crashed one keeps nobody out. */
export function takeScanLock(paths: HomePaths): ScanLock {
  const path = homeTarget(paths.scanLock);
  const lock = tryLock(path);
  if (!lock) {
    const holder = /^cataloger_id: (.+)\nstarted_at: (.+)/.exec(readOptional(path) ?? "");
    const who = holder ? ` (${oneLine(`${holder[1]}, since ${holder[2]}`)})` : "";
    throw new BlockerError(
      "scan_running",
      `Another scan is running${who}.`,
      "Wait for it to finish. Every other command works meanwhile.",
    );
  }
  return {
    sign(runId, startedAt) {
      ftruncateSync(lock.descriptor);
      writeFileSync(lock.descriptor, `cataloger_id: ${runId}\nstarted_at: ${startedAt}\n`);
    },
    release() {
      rmSync(path, { force: true });
      lock.release();
    },
  };
}
