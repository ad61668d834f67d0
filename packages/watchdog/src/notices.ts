import { groupBy, plural, type RecordedStall, truncate } from "@blocker/schema";
import { SIGNATURE } from "./pointer.ts";

const MOST_IN_A_NOTICE = 10;
const LONGEST_LINES = 3000;
const LONGEST_EVIDENCE = 500;

/** The findings that need a person who has not been told of them as they now are. */
export function dueForNotice(findings: readonly RecordedStall[], hasChannel = false): RecordedStall[] {
  return findings.filter(
    ({ needs_owner, digest, announced, unsent }) => needs_owner && (digest !== announced || (hasChannel && unsent)),
  );
}

/** One signed message for a whole batch. */
export function noticeOf(findings: readonly RecordedStall[]): { title: string; text: string } {
  const counts = [...groupBy(findings, (finding) => finding.class)].map(([name, same]) => `${same.length} ${name}`);
  const title = `${SIGNATURE}: ${plural(findings.length, "stall")} ${findings.length === 1 ? "needs" : "need"} you (${counts.join(", ")})`;
  let length = 0;
  const lines = findings
    .slice(0, MOST_IN_A_NOTICE)
    .map(lineOf)
    .filter((line, index) => {
      length += line.length;
      return index === 0 || length <= LONGEST_LINES;
    });
  const rest = findings.length - lines.length;
  return {
    title,
    text: [title, ...lines, `${rest > 0 ? `And ${rest} more. ` : ""}See them all: blocker patrol --all`].join("\n"),
  };
}

/** The repair is whole, since it may end in a command. */
function lineOf({ projects, source, subject, title, evidence, repair }: RecordedStall): string {
  return `- ${projects.join(", ") || source} ${subject}: ${title}. ${truncate(evidence, LONGEST_EVIDENCE)} ${repair}`;
}
