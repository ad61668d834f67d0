import { type Blocker, blankBlocker } from "@blocker/schema";

const BLANK: Record<string, unknown> = { ...blankBlocker() };
const FIELDS = Object.keys(BLANK);
const NUMBERS = new Map(FIELDS.map((field, number) => [field, number]));
/** The table has these, or the place of the file gives them. */
const ELSEWHERE = new Set([
  "id",
  "status",
  "priority",
  "category",
  "created_at",
  "possible_recurrence_of",
  "depends_on_blockers",
  "unresolvable_reason",
  "project",
  "path",
]);

/**
 * A blocker's fields as JSON, in a third of the bytes: pairs of a key and a value, with no default among them.
 * A standard field's key is its number, and a negative number alone says that the value is the project's path.
 */
export function packRecord(blocker: Blocker, projectPath: string): Buffer {
  const packed: unknown[] = [];
  for (const [field, value] of Object.entries(blocker)) {
    const number = NUMBERS.get(field);
    const isDefault = number !== undefined && (Array.isArray(value) ? value.length === 0 : value === BLANK[field]);
    if (isDefault || value === undefined || ELSEWHERE.has(field)) continue;
    if (number && value === projectPath) packed.push(-number);
    else packed.push(number ?? field, value);
  }
  const json = JSON.stringify(packed);
  // Not from Node's shared pool, where it would keep the bytes of the files around it in memory.
  const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(json));
  bytes.write(json);
  return bytes;
}

export function unpackRecord(json: string, projectPath: string): Blocker {
  const packed: unknown[] = JSON.parse(json);
  const blocker = blankBlocker() as Blocker & Record<string, unknown>;
  for (let at = 0; at < packed.length; at++) {
    const key = packed[at] as number | string;
    if (typeof key === "string") blocker[key] = packed[++at];
    else blocker[FIELDS[Math.abs(key)] as string] = key < 0 ? projectPath : packed[++at];
  }
  return blocker;
}
