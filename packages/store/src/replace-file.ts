import { renameSync } from "node:fs";

const TRIES = 100;
const PAUSE_MS = 20;
const IN_USE = new Set(["EPERM", "EACCES", "EBUSY"]);

/** Renames `from` over `to`. Windows refuses while a reader or a virus scanner has either open, so there it tries again. */
export function replaceFile(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const mayPass = process.platform === "win32" && IN_USE.has((error as NodeJS.ErrnoException).code ?? "");
      if (!mayPass || tries === TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
