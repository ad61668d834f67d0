import { page as markdownPage, text as markdownText } from "@blocker/render";
import { timestamp } from "@blocker/schema";
import { cascading, type Impact, type Impacted } from "../cycle/cascade.ts";
import type { Delta } from "../cycle/delta.ts";

const ACTIONS: Record<Exclude<Impact, "unaffected">, string> = {
  modified: "Update acceptance criteria:",
  blocked: "Mark blocked (vision-pivot). Reason:",
  obsolete: "Mark archived. Reason:",
};

const FOR_ROUTER = `### Instructions for L3 (Request Router)

- Give each "blocked" work order the status \`blocked\`, with the reason \`vision-pivot\`
- Give each "obsolete" work order the status \`archived\`
- Revise the scope or criteria of each "modified" work order
- Create work orders for whatever the change calls for that none covers
- Then delete this file, or rename it, to end the cascade`;

const FOR_MANAGER = `### Instructions for L4 (GAS Manager)

- Workers already on an affected work order may finish their current task
- Start no new worker on a "blocked" or "obsolete" work order
- Carry on as usual once the cascade has ended`;

/** The text of cascade-instructions.md. Instructions that are still `pending` stay, and the new ones follow. */
export function renderCascade(delta: Delta, cascade: Impacted[], now: Date, pending: string | null): string {
  const entries = cascading(delta.entries);
  const all = (values: (string | null)[]): string =>
    [...new Set(values.map((value) => value ?? "unspecified"))].join(", ") || "unspecified";
  const trigger =
    entries.length > 0
      ? `${markdownText(all(entries.map(({ id }) => id)))} in changelog.md`
      : "a change to the blueprint with no changelog entry";
  const rows = cascade.map(({ id, status, impact, reason }) => {
    const action = impact === "unaffected" ? "None" : `${ACTIONS[impact]} ${markdownText(reason)}`;
    return `| ${markdownText(id)} | ${markdownText(status) || "open"} | ${impact} | ${action} |`;
  });
  const facts = [
    `**Triggered by**: ${trigger}`,
    `**Change type**: ${all(entries.map(({ type }) => type))}`,
    `**Severity**: ${all(entries.map(({ severity }) => severity))}`,
    `**Cascade initiated**: ${timestamp(now)}`,
  ];
  const page = markdownPage(
    "## Vision Pivot Cascade",
    facts.join("\n"),
    pending !== null && "This extends the cascade above. Where both list a work order, this table holds.",
    "### WO Impact Assessment",
    [
      "| WO ID | Current Status | Impact | Action Required |",
      "|-------|---------------|--------|-----------------|",
      ...rows,
    ].join("\n"),
    FOR_ROUTER,
    FOR_MANAGER,
  );
  return pending === null ? page : `${pending}\n${page}`;
}
