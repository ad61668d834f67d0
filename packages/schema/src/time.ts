import { plural } from "./text.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const TYPED_TIME =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\s*(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)?| ?(?:Z|UTC|GMT))?$/i;

/** The stored form of a time: UTC, whole seconds. Such strings sort by time. */
export function timestamp(time: Date | number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/**
 * Reads a year-first date, with or without a time and a zone; with no zone it is UTC.
 * Anything else gives null, since `01/02/2027` means two different days.
 */
export function parseTime(text: string): Date | null {
  const parts = TYPED_TIME.exec(text.trim());
  if (!parts) return null;
  const [, year, month, day, hour, minute, second, zoneHours, zoneMinutes] = parts;
  const pad = (digits = "0"): string => digits.padStart(2, "0");
  const date = `${year}-${pad(month)}-${pad(day)}`;
  const zone = zoneHours ? `${zoneHours}:${pad(zoneMinutes)}` : "Z";
  const time = new Date(`${date}T${pad(hour)}:${pad(minute)}:${pad(second)}${zone}`);
  // Date rolls 30 February over into March.
  return Number.isNaN(time.getTime()) || new Date(date).getUTCDate() !== Number(day) ? null : time;
}

/** `3 hours ago`, or `just now`. */
export function ago(time: string, now: Date | number): string {
  const elapsed = Number(now) - Date.parse(time);
  if (elapsed >= DAY_MS) return `${plural(Math.floor(elapsed / DAY_MS), "day")} ago`;
  if (elapsed >= HOUR_MS) return `${plural(Math.floor(elapsed / HOUR_MS), "hour")} ago`;
  return elapsed >= MINUTE_MS ? `${plural(Math.floor(elapsed / MINUTE_MS), "minute")} ago` : "just now";
}
