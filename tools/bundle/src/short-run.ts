import { setFlagsFromString } from "node:v8";

/**
 * Most commands are over in a tenth of a second. V8's defaults are for programs that stay: it optimizes dozens of
 * functions that will not run again, and grows its young generation into memory that is slow to touch for the first time.
 */
const FOR_A_SHORT_RUN = "--interrupt-budget=2000000 --semi-space-growth-factor=1";
const DEFAULTS = "--interrupt-budget=67584 --semi-space-growth-factor=2";
const SHORT_RUN_MS = 500;

/** These names and defaults are those of Node 20's V8. Any other is left alone. */
let isShort = process.versions.v8.startsWith("11.3.");
let depth = 0;

if (isShort) setTimeout(endShortRun, SHORT_RUN_MS).unref();

/** Runs `work` under V8's defaults, since it takes compiled code, Node's own too, only under the flags that made it. */
export function withDefaultFlags<T>(work: () => T): T {
  if (isShort && depth === 0) setFlagsFromString(DEFAULTS);
  depth++;
  try {
    return work();
  } finally {
    depth--;
    if (isShort && depth === 0) setFlagsFromString(FOR_A_SHORT_RUN);
  }
}

export function endShortRun(): void {
  if (isShort) setFlagsFromString(DEFAULTS);
  isShort = false;
}
