import { oneLine, redactSecrets, truncate } from "@blocker/schema";

export interface Tunables {
  /** For how long a resolved blocker stays a candidate. */
  windowDays: number;
  /** The least confidence that is flagged. */
  threshold: number;
  /** By how much the best match must beat the next one that reaches the threshold. */
  margin: number;
}

export const DEFAULT_TUNABLES: Readonly<Tunables> = { windowDays: 90, threshold: 0.5, margin: 0.05 };

const DAYS = { expected: "a whole number above 0", fits: (days: number) => Number.isSafeInteger(days) && days > 0 };
const FRACTION = { expected: "a number from 0 to 1", fits: (fraction: number) => fraction <= 1 };
const SETTINGS = [
  ["windowDays", "BLOCKER_DETECTOR_WINDOW_DAYS", DAYS],
  ["threshold", "BLOCKER_DETECTOR_THRESHOLD", FRACTION],
  ["margin", "BLOCKER_DETECTOR_MARGIN", FRACTION],
] as const;
const DECIMAL = /^\+?(?:\d+(?:\.\d*)?|\.\d+)$/;

/** The settings in `env`. Each value that cannot be used gets a note, and its default. */
export function readTunables(env: Record<string, string | undefined>): { tunables: Tunables; notes: string[] } {
  const tunables = { ...DEFAULT_TUNABLES };
  const notes: string[] = [];
  for (const [key, variable, { expected, fits }] of SETTINGS) {
    const text = env[variable]?.trim();
    if (!text) continue;
    if (DECIMAL.test(text) && fits(Number(text))) tunables[key] = Number(text);
    else {
      const shown = truncate(oneLine(redactSecrets(text)), 40);
      notes.push(`${variable} is "${shown}", but must be ${expected}; using ${tunables[key]}.`);
    }
  }
  return { tunables, notes };
}
