import { fold } from "../classify/terms.ts";
import { asSettled, type Entry, isOpen } from "./entry.ts";
import { fieldsOf } from "./fields.ts";
import { headlineOf } from "./headline.ts";
import type { Scope } from "./sections.ts";
import { NOT_BLOCKING } from "./vocabulary/sections.ts";
import { saysNothing, saysStopped } from "./wording.ts";

/** The entry as the list that it stands in makes it: open, settled, or no blocker at all. */
export function counted(entry: Entry | null, scope: Scope): Entry[] {
  if (!entry) return [];
  if (!isOpen(entry)) return [entry];
  // New entries get appended at the end of a file, which is often under "Resolved".
  if (scope === "past") return [entry.state && fieldsOf(entry.body, "status").length > 0 ? entry : asSettled(entry)];
  return !disclaims(entry) && (scope === "blockers" || claims(entry)) ? [entry] : [];
}

/** Whether the entry says that it stops nothing. */
function disclaims({ block, body, title, state }: Entry): boolean {
  const isRemark = block.kind !== "heading" && /^(?:notes?|risks?|concerns?)$/.test(block.label ?? "");
  const blocksNothing = body.some(({ label, value }) => /^block(?:s|ers?)$/.test(label ?? "") && saysNothing(value));
  if (state === "blocked") return false;
  return isRemark || NOT_BLOCKING.occursIn(fold(title)) || (blocksNothing && fieldsOf(body, "ask").length === 0);
}

/** Whether the entry says that it is a blocker, or that something is missing, awaited or stopped. */
function claims({ block, body, title, remainder, id, state }: Entry): boolean {
  if (
    state === "blocked" ||
    (state === "open" && fieldsOf(body, "ask").length > 0) ||
    id?.startsWith("B") ||
    headlineOf(block.text).isAnnounced
  )
    return true;
  return saysStopped([title, remainder, ...body.map(({ text }) => text)].join("\n"));
}
