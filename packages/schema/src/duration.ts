import { BlockerError } from "./errors.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./time.ts";

const UNITS: [RegExp, number][] = [
  [/^ms$/, 1],
  [/^s(ec(ond)?s?)?$/, 1000],
  [/^m(in(ute)?s?)?$/, MINUTE_MS],
  [/^h((ou)?rs?)?$/, HOUR_MS],
  [/^d(ays?)?$/, DAY_MS],
  [/^w(eeks?)?$/, 7 * DAY_MS],
];
const PART = /(\d{1,9}(?:\.\d{1,9})?) ?([a-z]+) ?/gy;

/** Milliseconds in `90s`, `30m`, `1h30m` or `2 days`. A number with no unit is refused, except 0. */
export function parseDuration(text: string): number {
  const typed = text.trim().toLowerCase();
  if (typed === "0") return 0;
  const parts = [...typed.matchAll(PART)];
  const total = parts.reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN),
    0,
  );
  if (typed !== "" && parts.map(([part]) => part).join("") === typed && !Number.isNaN(total)) return Math.round(total);
  throw new BlockerError(
    "usage",
    `"${text}" is not a duration.`,
    "Give a number and a unit, as in 90s, 30m, 24h or 2d.",
  );
}
