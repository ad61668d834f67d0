import { ago, groupBy, plural, type RecordedStall, type StallClass, slugOf, truncate } from "@blocker/schema";
import { command, fields, heading, paragraph, sections, style, widthAfter } from "./layout.ts";

/** In the order shown: what stops most comes first, and the long tail last. */
const GROUPS: Record<StallClass, { label: string; advice: string }> = {
  "cannot-run": { label: "Cannot run", advice: "restore the account or the service" },
  "handoff-break": { label: "Passed on, and not taken up", advice: "answer it, or point its owner at it" },
  "false-blocker": { label: "Blocked by nothing", advice: "what it waited on is over, or was never recorded" },
  "red-proof": { label: "Failed review, nobody repairing", advice: "send the verdict to its producer" },
  "retry-exhausted": { label: "Given up by supervision", advice: "open a successor card" },
  "no-card": { label: "Needed, and nobody has it", advice: "give it to an agent" },
  "motion-without-advancement": { label: "Busy, and not advancing", advice: "ask what comes next" },
  "supervision-dark": { label: "Started, then silent", advice: "resume it or close it" },
};
const ROWS_IN_FULL = 4;
const WIDEST_NAME = 30;

/** Stalls by class in about `rows` lines. A few are shown in full. */
export function stallsText(stalls: readonly RecordedStall[], now: Date, rows: number): string | null {
  if (stalls.length === 0) return null;
  if (stalls.length * ROWS_IN_FULL <= rows) return stallDetails(stalls, now);
  const groups = groupsOf(stalls);
  let left = rows;
  const shares = new Map(
    groups
      .toSorted(([, a], [, b]) => a.length - b.length)
      .map(([name, group], index) => {
        const share = Math.min(group.length, Math.max(1, Math.floor(left / (groups.length - index))));
        left -= share;
        return [name, share];
      }),
  );
  const tables = groups.map(([name, group]) => {
    const { label, advice } = GROUPS[name];
    return [
      `  ${style.yellow(label)} ${style.dim(`(${group.length}): ${advice}`)}`,
      ...linesOf(group, shares.get(name) ?? 1, now),
    ];
  });
  const rest = `  ${style.dim("Each with its evidence and repair:")} ${command("patrol --all")}`;
  return [heading("Stalls", stalls.length), ...tables.flat(), rest].join("\n");
}

/** Every stall, with its evidence and its repair. */
export function stallDetails(stalls: readonly RecordedStall[], now: Date): string {
  const cards = groupsOf(stalls).flatMap(([name, group]) =>
    group.map((stall) => {
      const facts = [
        style.magenta(placeOf(stall)),
        nameOf(stall),
        style.yellow(GROUPS[name].label.toLowerCase()),
        stall.since && style.dim(ago(stall.since, now)),
      ];
      const done = stall.outcome !== "skipped" && `${stall.outcome}: ${stall.detail}`;
      return [
        paragraph(style.bold(stall.title), "  "),
        paragraph(facts.filter(Boolean).join(style.dim(" · ")), "  "),
        fields([
          ["Why", stall.evidence],
          ["Repair", stall.repair],
          ["Patrol", done],
        ]),
      ].join("\n");
    }),
  );
  return sections(heading("Stalls", stalls.length), ...cards);
}

function groupsOf(stalls: readonly RecordedStall[]): [StallClass, RecordedStall[]][] {
  const byClass = groupBy(stalls, (stall) => stall.class);
  return (Object.keys(GROUPS) as StallClass[]).flatMap((name) => {
    const group = byClass.get(name);
    return group ? [[name, group]] : [];
  });
}

/** Where they do not all fit, each place gets one line, with a count of its others. */
function linesOf(group: readonly RecordedStall[], rows: number, now: Date): string[] {
  const bundles =
    group.length <= rows ? group.map((stall) => [stall]) : spread([...groupBy(group, placeOf).values()], rows);
  const cells = bundles.slice(0, rows).map((bundle) => {
    const stall = bundle[0] as RecordedStall;
    return {
      columns: [placeOf(stall), nameOf(stall), stall.since ? ago(stall.since, now) : ""].map((text) =>
        truncate(text, WIDEST_NAME),
      ),
      title: stall.title,
      others: bundle.length > 1 ? ` +${bundle.length - 1} more` : "",
    };
  });
  const [place = 0, name = 0, age = 0] = [0, 1, 2].map(
    (column) => Math.max(...cells.map(({ columns }) => columns[column]?.length ?? 0)) + 2,
  );
  const lines = cells.map(({ columns: [where = "", what = "", when = ""], title, others }) => {
    const room = widthAfter(4 + place + name + age) - others.length;
    return `    ${style.magenta(where.padEnd(place))}${what.padEnd(name)}${style.dim(when.padEnd(age))}${truncate(title, room)}${style.dim(others)}`;
  });
  const hidden = bundles.slice(rows);
  return hidden.length > 0
    ? [...lines, style.dim(`    and ${hidden.flat().length} more in ${plural(hidden.length, "other place")}`)]
    : lines;
}

/** The largest places first. With rows to spare, each place names more of its own. */
function spread(places: RecordedStall[][], rows: number): RecordedStall[][] {
  const named = Math.max(1, Math.floor(rows / places.length)) - 1;
  return places
    .sort((a, b) => b.length - a.length)
    .flatMap((stalls) => [...stalls.slice(0, named).map((stall) => [stall]), stalls.slice(named)])
    .filter((bundle) => bundle.length > 0);
}

function placeOf({ projects, source }: RecordedStall): string {
  return projects.join(", ") || source;
}

function nameOf({ subject, source }: RecordedStall): string {
  return source === "transcripts" ? subject.slice(0, 8) : slugOf(subject);
}
