import { type Blocker, oneLine, redactSecrets, truncate } from "@blocker/schema";

export const MAX_PROSE = 400;
/** For an address or a command, which is useless when cut. */
export const MAX_VERBATIM = 2000;
const REASON_CODE = /^\s*[a-z]+(?:_[a-z]+)+\s*(?::|$)/;

/** A user's words, fit to be copied into a view: one line, no secrets, bounded. */
export function prose(text: string, limit: number = MAX_PROSE): string {
  // Redact first: a token that was cut short is no longer recognized.
  return truncate(redactSecrets(oneLine(text)), limit);
}

type Asking = Pick<
  Blocker,
  "status" | "unresolvable_reason" | "user_action_required" | "owner_action_summary" | "title"
>;

/** The one line to show an owner: an escalation's detail, else the action, else the summary, else the title. */
export function askOf(blocker: Asking): string {
  const escalation = blocker.status === "unresolvable" ? blocker.unresolvable_reason?.replace(REASON_CODE, "") : null;
  const ask = [escalation, blocker.user_action_required, blocker.owner_action_summary].find((text) => text?.trim());
  return prose(ask ?? blocker.title, Number.POSITIVE_INFINITY);
}

/** How a resolved blocker was solved, where its front matter says. */
export function fixOf({ resolution, attempts }: Pick<Blocker, "resolution" | "attempts">): string | null {
  return resolution ?? attempts.findLast(({ outcome }) => outcome === "success")?.notes ?? null;
}
