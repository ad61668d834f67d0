import type { Restored } from "@blocker/catalog";
import type { Check, Examination, Fault } from "@blocker/doctor";
import { plural } from "@blocker/schema";
import { capped, paragraph, problemsText, sections, shortPath, style } from "@blocker/terminal";

const MOST_SHOWN = 10;
const MARKS = { ok: style.green("✓"), warning: style.yellow("!"), error: style.red("✗") };

export function doctorText(result: Examination & { restored?: Restored; forgotten?: string[] }): string {
  const { checks, restored, forgotten } = result;
  const count = checks.flatMap(({ faults }) => faults).length;
  return sections(
    restored && restoredText(restored),
    forgotten && `Forgot ${plural(forgotten.length, "missing file")}.`,
    checks.map(checkText).join("\n"),
    count === 0 ? "Everything is in order." : `${plural(count, "thing")} to look at.`,
  );
}

function checkText({ name, status, summary, faults }: Check): string {
  return [`${MARKS[status]} ${style.bold(name.padEnd(9))} ${summary}`, ...some(faults.map(faultText))].join("\n");
}

function faultText({ path, message, fix }: Fault): string {
  return [`    ${style.dim(shortPath(path))}`, paragraph(message, "    "), `    Fix: ${style.cyan(fix)}`].join("\n");
}

function restoredText({ files, replaced, skipped, problems }: Restored): string {
  const lines = [
    files.length > 0 ? `Restored ${plural(files.length, "file")}:` : "There was nothing to restore.",
    ...some(files.map((path) => `    ${shortPath(path)}`)),
    ...some(replaced.map(({ moved_to }) => `Moved a scan's newer copy to ${shortPath(moved_to)}`)),
    ...some(skipped.map(({ path, successor }) => `Left out ${shortPath(path)}: ${successor} has taken its place.`)),
  ];
  return sections(lines.join("\n"), problemsText(problems));
}

function some(lines: string[]): string[] {
  return capped(lines, MOST_SHOWN, String, 4);
}
