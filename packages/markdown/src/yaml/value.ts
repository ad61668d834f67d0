import { isRecord } from "@blocker/schema";

export type Fields = Record<string, unknown>;

/** Plain assignment would let a key named `__proto__` replace the prototype. */
export function setField(fields: Fields, key: string, value: unknown): void {
  if (key !== "__proto__") fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

export function ownField(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

export function definedEntries(fields: Fields): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

/** Whether two values read the same once written: `2` is `"2"`, and the order of keys does not count. */
export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || (a !== undefined && b !== undefined && fingerprint(a) === fingerprint(b));
}

/** For each item of `next`, the index of the old item that it is, or -1. */
export function originsOf(old: unknown[], next: unknown[]): number[] {
  const unused = new Map<string, number[]>();
  for (let index = old.length - 1; index >= 0; index--) {
    const key = fingerprint(old[index]);
    if (!unused.get(key)?.push(index)) unused.set(key, [index]);
  }
  return next.map((item) => unused.get(fingerprint(item))?.pop() ?? -1);
}

/** Equal for values that read the same. */
function fingerprint(value: unknown): string {
  if (value === null || value === undefined) return "~";
  if (Array.isArray(value)) return `[${value.map(fingerprint)}]`;
  if (!isRecord(value)) return JSON.stringify(String(value));
  return `{${definedEntries(value).map(fingerprint).sort()}}`;
}
