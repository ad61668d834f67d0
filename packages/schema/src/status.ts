export const STATUSES = ["idle", "claimed", "in_progress", "resolved", "unresolvable", "stale", "superseded"] as const;
export type Status = (typeof STATUSES)[number];

/** One count per status, and their sum. */
export type Totals = Record<Status | "total", number>;

/** An agent holds it. */
export function isHeld(status: Status): boolean {
  return status === "claimed" || status === "in_progress";
}

/** An agent holds it or could take it. */
export function isActive(status: Status): boolean {
  return status === "idle" || isHeld(status);
}

/** It still stops work: active, or waiting for the owner. */
export function isOpen(status: Status): boolean {
  return isActive(status) || status === "unresolvable";
}

/** Someone settled it. A stale blocker is neither open nor closed: its source may yet bring it back. */
export function isClosed(status: Status): boolean {
  return status === "resolved" || status === "superseded";
}

export function countByStatus(blockers: Iterable<{ status: Status }>): Totals {
  const totals = {
    idle: 0,
    claimed: 0,
    in_progress: 0,
    resolved: 0,
    unresolvable: 0,
    stale: 0,
    superseded: 0,
    total: 0,
  };
  for (const { status } of blockers) {
    totals[status]++;
    totals.total++;
  }
  return totals;
}

/** Reads a status as people type it: `Idle`, `in progress`, `in-progress`. */
export function matchStatus(text: string): Status | undefined {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
  return STATUSES.find((status) => status === name);
}

/** The owner said that it is no blocker. A status that was changed by hand since has the last word. */
export function isDismissed({ status, dismissed }: { status: Status; dismissed?: boolean }): boolean {
  return status === "superseded" && dismissed === true;
}
