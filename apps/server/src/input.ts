import type { Report } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import * as z from "zod";

// What the API and the MCP tools both take. Only the shapes are checked here; the catalog judges the values.

export const optionalText = z.string().optional();
export const oneOrMore = z.union([z.string(), z.array(z.string())], "Give a text, or a list of them").optional();
const texts = z.array(z.string()).max(100).optional();

export const actor = { as: optionalText.describe("Your name in the log") };
export const lease = optionalText.describe("How long the claim lasts without a note, such as 2h. Default 24h");

export const filter = {
  project: optionalText,
  workstream: optionalText,
  category: optionalText,
  tag: oneOrMore,
};

export const report = z.strictObject({
  title: z.string().describe("What is stopping you, in one line"),
  action: optionalText.describe("The exact thing that someone must do"),
  project: optionalText.describe("Its name. Required over HTTP; else defaults to the current folder's"),
  because: optionalText.describe("Why the work cannot go on"),
  recommended: optionalText.describe("The choice that you would make"),
  category: optionalText.describe(
    "approval, user decision, architecture, legal, payment, credential, account, file, manual, service, team, date or tool. Default: from the words",
  ),
  priority: z.number().optional().describe("1 (highest) to 5"),
  tags: texts,
  where: optionalText.describe("The URL or path to act at"),
  unblocks: texts.describe("Work that it holds up"),
  hints: texts.describe("What it waits on, in words"),
  depends_on: texts.describe("IDs of blockers that it waits on"),
  work_order: optionalText.describe("The work to resume once it clears"),
  check: optionalText.describe(
    "What proves it cleared: file:PATH, env:NAME, tool:NAME, after:DATE, http:URL, dns:NAME",
  ),
  workstream: optionalText,
  ...actor,
});

export function reportOf({ depends_on, work_order, ...rest }: z.output<typeof report>): Report {
  return { ...rest, dependsOn: depends_on, workOrder: work_order };
}

/** Names every fault at once. A null counts as left out, since many clients send one for that. */
export function parseInput<Schema extends z.ZodObject>(schema: Schema, input: unknown): z.output<Schema> {
  const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
  const given = isObject ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input;
  const parsed = schema.safeParse(given, { error: wordingOf });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.length ? `${path.join(".")}: ` : ""}${message}.`,
  );
  throw new BlockerError("usage", faults.join(" "), `It takes ${Object.keys(schema.shape).join(", ") || "nothing"}.`);
}

function wordingOf(issue: z.core.$ZodRawIssue): string | undefined {
  const fault = issue.input === undefined ? "Missing" : undefined;
  return issue.code === "invalid_value" ? `${fault ?? "Unknown"}; give one of ${issue.values.join(", ")}` : fault;
}
