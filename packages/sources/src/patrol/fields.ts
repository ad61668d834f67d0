import { BlockerError, messageOf, oneLine, parseDuration, parseTime, redactSecrets } from "@blocker/schema";
import * as z from "zod/mini";

const MOST_FAULTS = 5;
/** A smaller number would be a time in seconds, or none at all. */
const EARLIEST_MS = 1e11;
const LATEST_MS = 1e13;

/** A scalar that `read` understands, whether JSON typed it or YAML left it as text. */
function scalar<T>(expected: string, read: (text: string) => T | undefined): z.ZodMiniType<T> {
  return z.transform((input: unknown, context) => {
    const isScalar = ["string", "number", "boolean"].includes(typeof input);
    const value = isScalar ? read(String(input).trim()) : undefined;
    if (value === undefined) context.issues.push({ code: "custom", message: `must be ${expected}`, input });
    return value as T;
  });
}

export const name = scalar("a name", (value) => oneLine(value) || undefined);
export const text = scalar("text", (value) => value);
export const count = scalar("a whole number", (value) => (/^\d{1,9}$/.test(value) ? Number(value) : undefined));
export const flag = scalar("true or false", (value) =>
  /^(?:true|yes)$/i.test(value) ? true : /^(?:false|no)$/i.test(value) ? false : undefined,
);

export const time = scalar("a time such as 2027-01-05T09:30:00Z, or milliseconds since 1970", (value) =>
  Number(value) >= EARLIEST_MS && Number(value) < LATEST_MS ? Number(value) : parseTime(value)?.getTime(),
);

export const duration = scalar("a duration such as 10m", (value) => {
  try {
    return parseDuration(value);
  } catch {
    return undefined;
  }
});

/** One name needs no brackets. */
export const names = z.pipe(
  z.transform((input: unknown) => [input].flat().filter((entry) => entry !== null && entry !== "")),
  z.array(name),
);

export function oneOf<const T extends string>(...choices: T[]): z.ZodMiniType<T> {
  return scalar(`one of ${choices.join(", ")}`, (value) => choices.find((choice) => choice === value.toLowerCase()));
}

/** A field that may be left out or empty. */
export function maybe<T>(field: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T | undefined>> {
  const present = z.transform((input: unknown): unknown => (input === null || input === "" ? undefined : input));
  return z.optional(z.pipe(present, z.optional(field)) as z.ZodMiniType<T | undefined>);
}

/** Refuses a value with a field that is wrong or unknown, since a mistyped one would change the verdict. */
export function checked<T>(schema: z.ZodMiniType<T>, value: unknown, hint: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, MOST_FAULTS).map((issue) => {
    const place = z.core.toDotPath(issue.path) || "the file";
    if (issue.code === "unrecognized_keys") return `${place} has the unknown field ${issue.keys.join(", ")}`;
    if (issue.code === "invalid_type")
      return `${place} must be ${issue.expected === "array" ? "a list" : issue.expected === "object" ? "a set of fields" : "given"}`;
    return `${place} ${issue.message}`;
  });
  const rest = result.error.issues.length - faults.length;
  throw new BlockerError(
    "invalid_file",
    redactSecrets(`${faults.join("; ")}${rest > 0 ? `; and ${rest} more` : ""}.`),
    hint,
  );
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    // The parser's own message may quote the text, which may hold a secret.
    throw new BlockerError(
      "invalid_file",
      `It is not valid JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ""}.`,
    );
  }
}

export function requireUnique(ids: readonly string[], noun: string): void {
  const seen = new Set<string>();
  const twice = ids.find((id) => seen.size === seen.add(id).size);
  if (twice !== undefined)
    throw new BlockerError("invalid_file", `Two ${noun}s have the ID ${twice}.`, "Give each its own.");
}
