import { groupBy, plural, slugOf, truncate } from "@blocker/schema";
import {
  command,
  fields,
  heading,
  paragraph,
  problemsText,
  sections,
  stallDetails,
  stallsText,
  style,
} from "@blocker/terminal";
import type { CriticalPath } from "@blocker/watchdog";
import type { PatrolResult, SourceReport } from "../types.ts";

const ROWS = 18;
const SOURCE_NAMES = {
  tightbeam: "Tightbeam database",
  beads: "Beads tracker",
  "backlog-md": "Backlog.md tracker",
  snapshot: "snapshot",
};

export function patrolText(result: PatrolResult, all: boolean): string {
  const { findings, sources, problems, waits, repairable } = result;
  if (sources.length === 0) {
    return `There is nothing to patrol yet. Register your projects with ${command("scan ~/code/*")},\nor give --tightbeam or --snapshot.`;
  }
  const now = new Date(result.ran_at);
  const calm =
    problems.length > 0
      ? "No stalls in what could be read. The problems below may hide some."
      : style.green("Nothing has stalled.");
  const paths = all ? result.critical_paths : result.critical_paths.slice(0, 1);
  const outcomes = groupBy(findings, ({ outcome }) => outcome);
  const done = ["repaired", "failed", "ineffective"].flatMap((outcome) =>
    outcomes.has(outcome) ? `${outcomes.get(outcome)?.length} ${outcome}` : [],
  );
  return sections(
    findings.length === 0 ? calm : all ? stallDetails(findings, now) : stallsText(findings, now, ROWS),
    all &&
      waits.length > 0 &&
      [
        heading("Waiting lawfully", waits.length),
        ...waits.map(({ subject, reason }) => paragraph(`${subject}: ${reason}`, "  ")),
      ].join("\n"),
    fields(
      [
        ...paths.map((path, index): [string, string] => [index === 0 ? "Critical path" : "", pathText(path)]),
        [
          "Repairs",
          [...done, ...(repairable > 0 ? [`${repairable} that ${style.cyan("--repair")} would carry out`] : [])].join(
            ", ",
          ),
        ],
        ["Cleared", result.cleared.length > 0 && `${plural(result.cleared.length, "stall")} since the last cycle`],
        [
          "Waiting",
          !all && waits.length > 0 && `${plural(waits.length, "item")} behind a hold or other work, which is no stall`,
        ],
        ["Read", sourcesText(sources)],
        ["Clear", result.clear.join(", ")],
        ["Not observable", result.not_observable.join(", ")],
      ],
      0,
    ),
    problemsText(problems),
  );
}

function pathText({ project, subject, title, holder, state, steps_behind }: CriticalPath): string {
  const started = holder ? `${holder} holds it` : "It is started";
  const who = {
    unheld: "Nobody holds it",
    held: started,
    stalled: `${started}, and it has stalled`,
    blocked: "It is blocked",
  }[state];
  const behind = steps_behind > 0 ? `; a chain of ${plural(steps_behind, "step")} waits on it` : "";
  return `${project ? `${style.magenta(project)} ` : ""}${slugOf(subject)}: ${truncate(title, 60)}. ${who}${behind}.`;
}

function sourcesText(sources: readonly SourceReport[]): string {
  const read = sources.filter(({ state }) => state !== "unreadable");
  return [...groupBy(read, ({ kind }) => kind).values()]
    .map((same) => {
      const [{ kind, cards }] = same as [SourceReport];
      if (kind === "transcripts") return plural(cards, "recent agent session");
      return kind === "blockers" ? plural(cards, "blocker") : plural(same.length, SOURCE_NAMES[kind]);
    })
    .join(", ");
}
