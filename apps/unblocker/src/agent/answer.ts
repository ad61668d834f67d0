import * as z from "zod/mini";

const LESSON = z.object({ about: z.enum(["playbook", "browser", "failure"]), text: z.string() });

const FIELDS = z.object({
  outcome: z.enum(["resolved", "unresolvable", "deferred"]).check(z.describe("deferred means: try again later")),
  proof: z.string().check(z.describe("What you observed that shows it is cleared")),
  reason: z.string().check(z.describe("If unresolvable, `code: the one thing that the owner must do, and where`")),
  notes: z.string(),
  steps: z.array(z.string()).check(z.describe("What you did, so that another could repeat it")),
  service: z.string().check(z.describe("The outside service's name, if there is one")),
  lessons: z.array(LESSON).check(z.describe("Only what would help next time: a quirk, a pattern or a cause")),
});

export type Answer = z.infer<typeof FIELDS>;

/** A model is shown every field as required, while a script may leave out, or null, all but `outcome`. */
export const ANSWER = z.pipe(z.transform(withBlanks), FIELDS);

function withBlanks(answer: unknown): unknown {
  const given = Object.entries(answer as object).filter(([, value]) => value !== null);
  return { proof: "", reason: "", notes: "", steps: [], service: "", lessons: [], ...Object.fromEntries(given) };
}
