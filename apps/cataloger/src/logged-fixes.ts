import { fixOf, LISTED_IN_STATUS, type Portfolio, prose, recurrences } from "@blocker/render";
import { readOptional, readResolutionLog } from "@blocker/store";

/** The last log line of each resolved blocker that the status will name as recurring, if that is all it says. */
export function readLoggedFixes(portfolio: Portfolio): [id: string, fix: string][] {
  return recurrences(portfolio)
    .slice(0, LISTED_IN_STATUS)
    .filter(({ prior }) => prior.status === "resolved" && fixOf(portfolio.record(prior)) === null)
    .flatMap(({ prior }) =>
      readResolutionLog(readOptional(prior.path) ?? "")
        .slice(-1)
        .map((line): [string, string] => [prior.id, prose(line)]),
    );
}
