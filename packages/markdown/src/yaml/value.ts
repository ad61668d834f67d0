export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Plain assignment would let a key named `__proto__` replace the prototype. */
export function setField(fields: Fields, key: string, value: unknown): void {
  if (key !== "__proto__") fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

export function definedEntries(fields: Fields): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

/** Whether two values read the same once written: `2` is `"2"`, and the order of keys does not count. */
export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || (a !== undefined && b !== undefined && fingerprint(a) === fingerprint(b));
}

/** Equal for values that read the same. */
export function fingerprint(value: unknown): string {
  if (value === null || value === undefined) return "~";
  if (Array.isArray(value)) return `[${value.map(fingerprint)}]`;
  if (!isFields(value)) return JSON.stringify(String(value));
  return `{${definedEntries(value).map(fingerprint).sort()}}`;
}
