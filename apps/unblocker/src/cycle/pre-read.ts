import { profilesOf, type View } from "@blocker/catalog";
import type { Playbook } from "@blocker/playbooks";
import { Comparison, DEFAULT_TUNABLES, type Match } from "@blocker/recurrence";
import { type Blocker, compareText, isActive } from "@blocker/schema";
import { readOptional, readResolutionLog, type Store } from "@blocker/store";
import type { Prospect } from "../assess.ts";
import type { Recurrence } from "../types.ts";
import { clipped } from "../wording.ts";

const { threshold, margin } = DEFAULT_TUNABLES;
const MOST_TIED = 50;
const LONGEST_SUMMARY = 80;
const EVENT_TIME = /^\d{4}-\d\d-\d\d\S{0,30} (?:[—–-] )?/;

/** What an earlier, similar blocker teaches. It is only read, never changed. */
export interface PreRead {
  recurrence: Recurrence | null;
  /** For the resolution log. */
  lines: string[];
  /** The earlier one's own log. */
  history: string[];
  /** The playbook that cleared it, when that applies here too. */
  playbook: Playbook | undefined;
  /** What the detail of an escalation starts with. */
  lineage: string;
}

const NONE: PreRead = { recurrence: null, lines: [], history: [], playbook: undefined, lineage: "" };

export function preRead(store: Store, view: View, { stated, playbooks }: Prospect): PreRead {
  const { possible_recurrence_of: flagged, recurrence_confidence } = stated;
  const pointer = flagged ? { id: flagged, confidence: recurrence_confidence ?? 0 } : latestOfTied(store, view, stated);
  if (!pointer) return NONE;
  const { id, confidence } = pointer;
  const prior = view.graph.get(id)?.read();
  const recurrence = { id, confidence, status: prior?.status ?? null, path: prior?.path ?? null };
  if (!prior) return { ...NONE, recurrence };

  const history = readResolutionLog(readOptional(prior.path) ?? "");
  const read = `recurrence pre-read: read ${id} (${prior.status}); confidence ${confidence.toFixed(2)}. Plan:`;
  const isLikely = confidence >= threshold;
  if (isActive(prior.status)) return { ...NONE, recurrence, lines: [`${read} surface as merge candidate.`] };
  if (prior.status !== "resolved" || prior.declined) {
    const lineage = isLikely ? `recurrence of ${id}; ` : "";
    return { ...NONE, recurrence, history, lineage, lines: [`${read} review terminal context.`] };
  }

  const success = prior.attempts.findLast(({ outcome }) => outcome === "success");
  const fix = (success?.notes ?? history.at(-1)?.replace(EVENT_TIME, "") ?? "unrecorded").replace(/\.$/, "");
  const used = isLikely ? prior.playbook_used : null;
  const playbook = playbooks.find(({ file }) => file === used);
  const lines = [
    `recurrence pre-read: prior similar blocker ${id} resolved ${prior.resolved_at ?? "earlier"} via ${clipped(fix)}. Attempting the same approach.`,
    `${read} attempt same approach.`,
    ...(used
      ? [playbook ? `starting from the prior playbook ${used}.` : `the prior playbook ${used} does not apply.`]
      : []),
  ];
  const lineage = `recurrence of ${id}; prior resolution ${clipped(fix, LONGEST_SUMMARY)} did not generalize; `;
  return { recurrence, lines, history, playbook, lineage: isLikely ? lineage : "" };
}

/** The playbook that cleared it last time goes first, and then the best other one. */
export function playbooksToRun({ runnable }: Prospect, prior: PreRead): Playbook[] {
  const others = runnable.filter((one) => one !== prior.playbook);
  return [...runnable.filter((one) => one === prior.playbook), ...others.slice(0, 1)];
}

/** A tie leaves a blocker unflagged just when it has recurred most. */
function latestOfTied(store: Store, view: View, blocker: Blocker): Match | undefined {
  const profiles = profilesOf(store, view);
  const likelyAmong = (isResolved: boolean): Match[] => {
    const others = profiles.filter(({ stored }) => (stored.status === "resolved") === isResolved);
    return new Comparison(blocker, others).nearest(MOST_TIED).filter(({ confidence }) => confidence >= threshold);
  };
  const resolved = likelyAmong(true);
  if (resolved.length === 0) return undefined;
  const matches = [...resolved, ...likelyAmong(false)];
  const best = Math.max(...matches.map(({ confidence }) => confidence));
  const isTied = ({ confidence }: Match): boolean => Math.round(100 * (best - confidence)) < 100 * margin;
  if (matches.filter(isTied).length < 2) return undefined;
  const resolvedAt = ({ id }: Match): string => view.graph.get(id)?.resolved_at ?? "";
  return resolved.filter(isTied).sort((a, b) => compareText(resolvedAt(b), resolvedAt(a)))[0];
}
