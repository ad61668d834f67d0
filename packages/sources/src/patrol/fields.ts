import { oneLine, parseDuration, parseTime } from "@blocker/schema";
import * as z from "zod/mini";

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

/** Names need no brackets: `a, b` is two. */
export const names = z.pipe(
  z.transform((input: unknown) =>
    (typeof input === "string" ? input.split(",") : [input].flat()).filter((entry) => entry !== null && entry !== ""),
  ),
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
