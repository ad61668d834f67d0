import * as z from "zod/mini";
import { matchCategories, UNKNOWN_CATEGORY } from "../category.ts";
import { DEFAULT_WORKSTREAM } from "../project.ts";
import { matchStatus, STATUSES } from "../status.ts";
import { parseTime, timestamp } from "../time.ts";

const PRIORITY_WORDS = [/critical|urgent|highest/, /high/, /medium|normal/, /low/, /lowest/];
/** What people put in a field that should hold a time, a name or an ID, when there is none. */
const NOTHING = /^(?:none|null|nil|n\/a|-|—|)$/i;
const STORED_TIME = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$/;

/** A scalar that `read` understands; `expected` ends the sentence "it must be …". */
function typed<T>(expected: string, read: (text: string) => T | undefined): z.ZodMiniType<T> {
  return z.pipe(
    z.union([z.string(), z.number(), z.boolean()], expected),
    z.transform((input, context) => {
      const value = read(String(input).trim());
      if (value === undefined) context.issues.push({ code: "custom", message: expected, input });
      return value as T;
    }),
  );
}

function mapped<From, To>(schema: z.ZodMiniType<From>, change: (value: From) => To): z.ZodMiniType<To> {
  return z.pipe(schema, z.transform(change));
}

const scalar = z.union([
  // A block scalar ends in a line break that nobody meant.
  mapped(z.string(), (value) => (value.endsWith("\n") ? value.trimEnd() : value)),
  mapped(z.union([z.number(), z.boolean()]), String),
]);

/** In a list, YAML takes `- WO-12: ship it` for a map. */
const phrase = z.union([
  scalar,
  mapped(z.record(z.string(), z.nullable(scalar)), (fields) =>
    Object.entries(fields)
      .map(([key, value]) => `${key}: ${value ?? ""}`.trim())
      .join(", "),
  ),
]);

/** A list without its empty rows. A single item needs no brackets. */
export function listOf<T>(item: z.ZodMiniType<T>, expected: string): z.ZodMiniType<T[]> {
  const list = z.array(item);
  return z.transform((input: unknown, context) => {
    if (typeof input === "string" && NOTHING.test(input.trim())) return [];
    const result = list.safeParse([input].flat().filter((row) => !isBlank(row)));
    if (!result.success) context.issues.push({ code: "custom", message: expected, input });
    return result.data ?? [];
  });
}

/** An empty field or row, which reads as if it were not there. */
export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && value.trim() === "");
}

export const phrases = listOf(phrase, "a list of text, such as [one, two]");
export const text = z.union([phrase, mapped(phrases, (parts) => parts.join("; "))], "text");
export const reference = typed("a name or an ID", (value) => (NOTHING.test(value) ? null : value));

/** A list of tags or IDs, which may also be typed as `a, b`. */
export const names = z.pipe(
  mapped(z.unknown(), (value): unknown =>
    typeof value === "string" && value.includes(",") ? value.split(",").map((name) => name.trim()) : value,
  ),
  listOf(scalar, "a list of names, such as [one, two]"),
);

export const id = typed("letters, digits and hyphens, such as BLK-2027-01-05-09-30-00Z-renew-the-domain", (value) =>
  // Unicode classes take every change two milliseconds to compile, and few IDs need them.
  /^[A-Z][\w-]{0,199}$/.test(value) || /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_.:+-]{0,199}$/u.test(value) ? value : undefined,
);

export const status = typed(`one of ${STATUSES.join(", ")}`, matchStatus);

export const version = typed(
  'a version, such as "1.1"',
  (value) => /^v?(\d{1,9}(?:\.\d{1,9}){0,2})$/i.exec(value)?.[1],
);

export const workstream = typed("a name", (value) => (value.toLowerCase() === DEFAULT_WORKSTREAM ? null : value));

export const category = typed("one category, such as Approval needed", (value) => {
  const [match, another] = matchCategories(value.replace(/[`*.]/g, ""));
  return match && !another ? match : UNKNOWN_CATEGORY;
});

export const priority = typed("1 (highest) to 5 (lowest), P1 to P5, or critical, high, medium or low", (value) => {
  const digit = /^p?0?([0-5])(?:\.0)?(?:$| +[(a-z–—-])/i.exec(value)?.[1];
  if (digit) return Math.max(1, Number(digit));
  const word = value.toLowerCase();
  return PRIORITY_WORDS.findIndex((words) => words.exec(word)?.[0] === word) + 1 || undefined;
});

export const time = typed("a time with the year first, such as 2027-01-05T09:30:00Z", (value) => {
  if (STORED_TIME.test(value)) return value;
  const parsed = parseTime(value);
  return parsed ? timestamp(parsed) : NOTHING.test(value) ? null : undefined;
});

export const count = typed("a whole number", (value) => (/^\d{1,15}$/.test(value) ? Number(value) : undefined));

export const fraction = typed("a number from 0 to 1", (value) =>
  /^(?:0|0?[.,]\d+|1(?:[.,]0+)?)$/.test(value) ? Number(value.replace(",", ".")) : undefined,
);

export const flag = typed("true or false", (value) =>
  /^(?:true|yes|y|on|1)$/i.test(value) ? true : /^(?:false|no|n|off|0)$/i.test(value) ? false : undefined,
);
