import {
  type Blocker,
  type BlockerSummary,
  isOpen,
  onceIfFrozen,
  oneLine,
  type RankedBlocker,
  shellWord,
  truncate,
} from "@blocker/schema";
import type { Portfolio } from "./portfolio.ts";
import { askOf, fixOf, MAX_PROSE, MAX_VERBATIM, prose } from "./prose.ts";
import type { Recurrence } from "./recurrences.ts";
import type { Bounded, StatusBlocker, StatusMention, StatusRecurrence } from "./status-shape.ts";

const MAX_RELATED = 3;
const NO_ANSWER = /^(?:not applicable|n\/a|none)\.?$/i;

/** Describes only the first `limit` of `all`. */
export function bounded<T, U>(all: readonly T[], limit: number, describe: (item: T) => U): Bounded<U> {
  const items = all.slice(0, limit).map((item) => describe(item));
  return { total: all.length, omitted: all.length - items.length, items };
}

function showCommand({ handle }: RankedBlocker): string {
  return `blocker show ${shellWord(oneLine(handle))}`;
}

export const mentionOf = onceIfFrozen(
  ({ id, title, project, status, path }: Blocker): StatusMention => ({
    id,
    title: prose(title),
    project,
    status,
    path,
  }),
);

export function statusBlocker(summary: BlockerSummary, portfolio: Portfolio): StatusBlocker {
  return describeOnce(portfolio.detail(summary), portfolio);
}

/** Frozen, so that what is made of the description is remembered too. */
const describeOnce = onceIfFrozen(
  (blocker: RankedBlocker, portfolio: Portfolio): StatusBlocker =>
    Object.isFrozen(blocker) ? Object.freeze(describe(blocker, portfolio)) : describe(blocker, portfolio),
);

function describe(blocker: RankedBlocker, portfolio: Portfolio): StatusBlocker {
  return {
    ...mentionOf(blocker),
    category: blocker.category,
    priority: blocker.priority,
    created_at: blocker.created_at,
    claimed_by: blocker.claimed_by && prose(blocker.claimed_by),
    claimed_at: blocker.claimed_at,
    lease_expires_at: blocker.lease_expires_at,
    ask: truncate(askOf(blocker), MAX_PROSE),
    blocked_because: stated(blocker.blocked_because, MAX_PROSE),
    recommended_choice: stated(blocker.recommended_choice, MAX_PROSE),
    where_to_act: stated(blocker.where_to_act, MAX_VERBATIM),
    source: sourceOf(blocker),
    unblocks: bounded(blocker.unblocks, MAX_RELATED, prose),
    frees: openMentions(portfolio.dependents(blocker.id), portfolio),
    waiting_on: openMentions(blocker.waiting_on, portfolio),
    handle: oneLine(blocker.handle),
    command: showCommand(blocker),
  };
}

export function statusRecurrence({ blocker, prior, confidence }: Recurrence, portfolio: Portfolio): StatusRecurrence {
  const earlier = portfolio.detail(prior);
  const fix = fixOf(earlier) ?? portfolio.loggedFix?.(prior.id) ?? null;
  return {
    blocker: mentionOf(portfolio.record(blocker)),
    prior: mentionOf(earlier),
    confidence,
    fix: earlier.status === "resolved" && !earlier.declined ? stated(fix, MAX_PROSE) : null,
    command: showCommand(earlier),
  };
}

function stated(value: string | null, limit: number): string | null {
  const line = prose(value ?? "", limit);
  return line === "" || NO_ANSWER.test(line) ? null : line;
}

function sourceOf({ source_artifact_path: path, source_line: line }: Blocker): string | null {
  return stated(path && line ? `${path}:${line}` : path, MAX_VERBATIM);
}

function openMentions(ids: readonly string[], portfolio: Portfolio): Bounded<StatusMention> {
  const open = ids.flatMap((id) => portfolio.find(id) ?? []).filter(({ status }) => isOpen(status));
  return bounded(open, MAX_RELATED, (blocker) => mentionOf(portfolio.record(blocker)));
}
