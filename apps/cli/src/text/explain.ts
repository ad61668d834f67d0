import type { Explanation } from "@blocker/catalog";
import { plural, type RankedBlocker, slugOf, truncate } from "@blocker/schema";
import { factsOf, heading, paragraph, sections, style, table } from "@blocker/terminal";
import { mentionText } from "./mention.ts";

const LONGEST_TITLE = 36;

export function explainText(explanation: Explanation): string {
  const { blocker } = explanation;
  return sections(
    `${paragraph(style.bold(blocker.title))}\n${paragraph(factsOf(blocker))}`,
    section("Rank", rankLines(explanation)),
    section("Links", linkLines(explanation)),
    section("Recurrence", [flagLine(explanation)]),
    signalsTable(explanation),
  );
}

function section(title: string, lines: readonly string[]): string {
  return [heading(title), ...lines.map((line) => paragraph(line, "  "))].join("\n");
}

function rankLines({ blocker, rank, wants_person }: Explanation): string[] {
  if (!rank) return [`It is ${blocker.status}, so it has no rank.`];
  const who = wants_person ? "It needs a person." : "An agent may take it.";
  return [
    `Number ${rank.position} of ${plural(rank.of, "open blocker")}. ${who}`,
    ...(rank.after ? [`It comes after "${rank.after.title}", which ${advantage(rank.after, blocker)}.`] : []),
    style.dim("Those that wait on nothing come first, then those that hold up the most, then priority, then age."),
  ];
}

function advantage(ahead: RankedBlocker, behind: RankedBlocker): string {
  if (ahead.waiting_on.length === 0 && behind.waiting_on.length > 0) return "waits on nothing";
  if (ahead.leverage !== behind.leverage) return `holds up ${ahead.leverage} to its ${behind.leverage}`;
  if (ahead.priority !== behind.priority) return `is P${ahead.priority} to its P${behind.priority}`;
  return ahead.created_at === behind.created_at ? "ties with it and has the lower ID" : "is older";
}

function linkLines({ upstream, downstream, hints }: Explanation): string[] {
  const lines = [
    ...upstream.map((mention) => `Waits on ${mentionText(mention)}`),
    ...downstream.map((mention) => `Holds up ${mentionText(mention)}`),
    ...hints.flatMap(({ hint, outcome, reason, candidates }) => [
      `The hint "${hint}" is ${outcome}: ${reason}.`,
      ...candidates.map(({ id, project, score }) =>
        style.dim(`- ${plural(score, "point")} for ${slugOf(id)} in ${project}`),
      ),
    ]),
  ];
  return lines.length > 0 ? lines : ["It names nothing that it waits on, and no blocker waits on it."];
}

function flagLine({ recurrence: { flag, tunables, matches } }: Explanation): string {
  if (flag) return `It looks like ${slugOf(flag.id)}, with confidence ${flag.confidence.toFixed(2)}.`;
  if (matches.length === 0) return "No other blocker shares a word with it.";
  const rule = `at least ${tunables.threshold.toFixed(2)}, a lead of ${tunables.margin.toFixed(2)} over the next`;
  return `Not flagged. That takes an active blocker, a match of ${rule}, and that match being active or resolved within ${tunables.windowDays} days.`;
}

function signalsTable({ recurrence: { matches } }: Explanation): string | false {
  const rows = matches.map(({ title, status, signals, confidence }) => [
    truncate(title, LONGEST_TITLE),
    status,
    ...Object.values(signals),
    confidence.toFixed(2),
  ]);
  const signals = Object.keys(matches[0]?.signals ?? {});
  return rows.length > 0 && table(["nearest", "status", ...signals, "sum/22"], rows);
}
