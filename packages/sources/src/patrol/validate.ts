import { BlockerError, messageOf, redactSecrets } from "@blocker/schema";
import * as z from "zod/mini";

const MOST_FAULTS = 5;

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

export function requireUniqueIds(rows: readonly { id: string }[], noun: string): void {
  const seen = new Set<string>();
  const twice = rows.find(({ id }) => seen.size === seen.add(id).size);
  if (twice) throw new BlockerError("invalid_file", `Two ${noun}s have the ID ${twice.id}.`, "Give each its own.");
}
