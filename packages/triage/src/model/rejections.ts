import type { Finding } from "@blocker/schema";
import { plain } from "./anchor.ts";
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
    return claim && !isFound ? [{ key, reason: plain(claim.reason, LONGEST_REASON) }] : [];
  });
}

/** The findings of one note that stand, and those that a model rejected, which are only doubted. */
export function siftFindings(
  findings: readonly Finding[],
  rejections: readonly Rejection[],
): { standing: Finding[]; rejected: Finding[] } {
  const reasons = new Map(rejections.map(({ key, reason }) => [key, reason]));
  return {
    standing: findings.filter(({ key }) => !reasons.has(key)),
    rejected: findings.flatMap((one) => (reasons.has(one.key) ? [{ ...one, rejection: reasons.get(one.key) }] : [])),
  };
}
