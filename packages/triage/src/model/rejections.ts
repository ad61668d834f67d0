import type { Finding } from "@blocker/schema";
import { plain } from "./anchor.ts";
import { markOf } from "./lines.ts";
import type { ClaimedRejection, ModelFind, Rejection } from "./types.ts";

const LONGEST_REASON = 200;

/**
 * Believes only the rejections that name one of the rules' `findings`, as they were numbered for the model.
 * A model that also gives the same line among its `finds` has contradicted itself, so that entry stands.
 */
export function anchorRejections(
  claimed: readonly ClaimedRejection[],
  findings: readonly Finding[],
  finds: readonly ModelFind[],
): Rejection[] {
  return findings.flatMap(({ key, line }, index) => {
    const claim = claimed.find(({ number }) => number === index + 1);
    const isFound = finds.some((find) => find.line === line);
    return claim && !isFound ? [{ mark: markOf(key), reason: plain(claim.reason, LONGEST_REASON) }] : [];
  });
}

/** The findings of one note that stand, and those that a model rejected, which are only doubted. */
export function siftFindings(
  findings: readonly Finding[],
  rejections: readonly Rejection[],
): { standing: Finding[]; rejected: Finding[] } {
  const reasons = new Map(rejections.map(({ mark, reason }) => [mark, reason]));
  const sifted: ReturnType<typeof siftFindings> = { standing: [], rejected: [] };
  for (const finding of findings) {
    const rejection = reasons.get(markOf(finding.key));
    if (rejection === undefined) sifted.standing.push(finding);
    else sifted.rejected.push({ ...finding, rejection });
  }
  return sifted;
}
