import { oneLine, truncate } from "@blocker/schema";

const QUIET_AT_FIRST_MS = 500;
const TERMINAL_PAUSE_MS = 100;
const LOG_PAUSE_MS = 2000;
const ERASE_LINE = "\r\x1b[K";

export interface ProgressLine {
  /** A step that `isSlow` is shown at once, since no later update may come for minutes. */
  update(step: string, done: number, total: number, isSlow?: boolean): void;
  clear(): void;
}

/** Reports long work on stderr: one line that changes in a terminal, and a line now and then in a log. */
export function progressLine(): ProgressLine {
  let nextAt = performance.now() + QUIET_AT_FIRST_MS;
  let isShowing = false;
  return {
    update(step, done, total, isSlow) {
      if (!isSlow && performance.now() < nextAt) return;
      const { stderr } = process;
      const text = truncate(oneLine(`${step} (${done} of ${total})`), (stderr.columns || 80) - 1);
      stderr.write(stderr.isTTY ? ERASE_LINE + text : `${text}\n`);
      isShowing = stderr.isTTY;
      nextAt = performance.now() + (stderr.isTTY ? TERMINAL_PAUSE_MS : LOG_PAUSE_MS);
    },
    clear() {
      if (isShowing) process.stderr.write(ERASE_LINE);
      isShowing = false;
    },
  };
}
