import { truncate } from "@blocker/schema";
import { canonicalId } from "@blocker/triage";
import { placeOf, reasonOf } from "../align/citation.ts";
import { serves } from "../align/goals.ts";
import { readWork } from "../rules/reading.ts";
import type { Change, Citation, Evaluation, Work } from "../types.ts";
import type { Delta } from "./delta.ts";

export type Impact = "unaffected" | "modified" | "blocked" | "obsolete";

export interface Impacted {
  id: string;
  title: string;
  /** As the order states it. */
  status: string;
  impact: Impact;
  reason: string;
  citations: Citation[];
}

type Reach = "none" | "listed" | "all";

/** Whatever is not known to be small reaches everything. */
function reachOf({ type, severity }: Change): Reach {
  if (type === "correction" || severity === "patch") return "none";
  return type === "refinement" && severity === "minor" ? "listed" : "all";
}

/** The entries that call for a cascade. */
export function cascading(entries: Change[]): Change[] {
  return entries.filter((entry) => reachOf(entry) !== "none");
}

/** The open work that a change reaches; null when it needs no cascade. */
export function reachedBy({ entries, isUnexplained }: Delta, open: Work[]): Work[] | null {
  if (isUnexplained || entries.some((entry) => reachOf(entry) === "all")) return open;
  const listed = new Set(cascading(entries).flatMap(({ affected }) => affected.map(canonicalId)));
  return listed.size > 0 ? open.filter(({ id }) => listed.has(canonicalId(id))) : null;
}

/** A mistyped ID in an entry would leave its order running unnoticed. */
export function unknownOrders(entries: Change[], open: Work[]): string[] {
  const listing = cascading(entries).filter(({ affected }) => affected.length > 0);
  const known = new Set(listing.length > 0 ? open.map(({ id }) => canonicalId(id)) : []);
  return listing.flatMap(({ id, affected }) => {
    const unknown = affected.filter((order) => !known.has(canonicalId(order)));
    return unknown.length > 0 ? `${id} lists work that is not open, or does not exist: ${unknown.join(", ")}.` : [];
  });
}

export function impactOf(work: Work, evaluation: Evaluation, delta: Delta): Impacted {
  const [impact, reason, citations] = assess(work, evaluation, delta);
  return { id: work.id, title: evaluation.title, status: work.status ?? "", impact, reason, citations };
}

function assess(work: Work, evaluation: Evaluation, { entries, droppedGoals }: Delta): [Impact, string, Citation[]] {
  const { result, clashes, goals, citations, reasoning } = evaluation;
  const conflicts = clashes.filter(({ weight }) => weight === "conflict");
  const [gravest] = clashes;
  if (gravest?.weight === "conflict") {
    const isSure = result === "MISALIGNED";
    const impact =
      isSure && gravest.isPurpose
        ? "obsolete"
        : isSure && conflicts.some(({ part }) => part !== "criteria")
          ? "blocked"
          : "modified";
    return [impact, (isSure && reasoning[0]) || reasonOf(gravest), citations];
  }
  const dropped = droppedGoals.length > 0 && goals.length === 0 && readWork(work);
  const lost = dropped && droppedGoals.find(({ terms }) => serves(dropped, terms));
  if (lost && result !== "ALIGNED")
    return ["obsolete", `It served only a goal that is gone: "${truncate(lost.text, 120)}".`, []];
  if (gravest?.weight === "advisory") return ["modified", reasonOf(gravest), citations];
  if (evaluation.recommendation === "PROCEED_WITH_MODIFICATIONS")
    return ["modified", reasoning.at(-1) ?? "", citations];
  const entry = cascading(entries).find(({ affected }) =>
    affected.some((id) => canonicalId(id) === canonicalId(work.id)),
  );
  if (entry) {
    const citation = { id: entry.id, file: entry.file, line: entry.line, quote: entry.summary };
    return ["modified", `${placeOf(citation)} lists it as affected: "${entry.summary}".`, [citation]];
  }
  const reason = gravest
    ? `No conflict is certain, but ${reasonOf(gravest)}`
    : "Nothing in it conflicts with the new blueprint.";
  return ["unaffected", reason, gravest || goals.length > 0 ? citations : []];
}
