import { BLUEPRINT_FILES, type BlueprintStatus, STATUS_FILES } from "@blocker/blueprint";
import { firstFew, plural, shellWord, withoutControls } from "@blocker/schema";
import { command, fields, heading, paragraph, problemsText, sections, style } from "@blocker/terminal";
import type { KeeperOptions, KeeperResult } from "../types.ts";
import { cascadeText, evaluationsText, reviewsText } from "./lists.ts";

/** `safe` has every text on one line; the Markdown, which was escaped as it was made, comes from `result`. */
export function resultText(safe: KeeperResult, result: KeeperResult, options: KeeperOptions): string {
  const next = (words: string): string =>
    command(`blueprint ${words}${options.project ? ` --project ${shellWord(options.project)}` : ""}`);
  const dry = options.dryRun && style.dim("This was a dry run: nothing was written.");
  if (options.init) return sections(initText(safe, options, next), dry);
  const { branch, status, cascade, evaluations, written, notes, reported } = safe;
  const verdict = options.check?.all ? null : (result.evaluation ?? result.answer);
  const isRequest = options.check !== undefined || options.question !== undefined;
  const isIncomplete = status?.active_concerns.some(({ key }) => key.startsWith("missing:"));
  return sections(
    written.includes(STATUS_FILES.cascade) && cascadeText(cascade),
    verdict && markdownText(verdict.markdown),
    options.check && !verdict && (branch !== "error" || evaluations.length > 0) && evaluationsText(evaluations, next),
    reviewsText(safe.reviews, options.review === true),
    status && (!isRequest || branch === "error") && statusText(status, safe),
    notes.map((note) => style.dim(paragraph(note))).join("\n"),
    problemsText(safe.problems),
    options.pivot &&
      written.length > 1 &&
      status?.cascade_in_progress &&
      `Unless you have already, edit ${BLUEPRINT_FILES.vision} and the rest to match: once the cascade ends, they alone count.`,
    isIncomplete && `Write starter files with ${next("init")}`,
    reported.length > 0 && `${plural(reported.length, "decision")} for you: ${command("inbox")}`,
    dry,
  );
}

function markdownText(markdown: string): string {
  const lines = withoutControls(markdown).trimEnd().split("\n");
  return lines.map((line) => (line.startsWith("#") ? style.bold(line) : line)).join("\n");
}

function statusText(status: BlueprintStatus, { branch, project }: KeeperResult): string {
  const { vision_status, alignment_score, escalation, active_concerns, cascade_in_progress } = status;
  const news =
    { "no-op": "nothing new", concern: "a new concern", cascade: "the blueprint changed" }[branch as string] ??
    "the blueprint needs attention";
  const concerns = active_concerns.map(({ severity, concern, affected_wos }) => {
    const orders = affected_wos.length > 0 ? ` (${firstFew(affected_wos, 5)})` : "";
    return paragraph(
      concern + orders,
      `  ${severity.padEnd(10)}`,
      severity === "high" || severity === "critical" ? style.red : style.yellow,
    );
  });
  return sections(
    `${heading(project.name)}: ${news}.\n${fields([
      ["Vision", vision_status],
      ["Alignment", alignment_score],
      ["Escalation", escalation],
      ["Cascade", cascade_in_progress && `Act on ${STATUS_FILES.cascade}, then delete it.`],
    ])}`,
    concerns.length > 0 && [heading("Concerns", concerns.length), ...concerns].join("\n"),
  );
}

function initText({ written }: KeeperResult, { dryRun }: KeeperOptions, next: (words: string) => string): string {
  const starters = written.filter((file) => !file.startsWith(STATUS_FILES.folder));
  if (starters.length === 0)
    return `All four blueprint files are there already. Check your work with ${next("check --all")}`;
  return sections(
    [heading(dryRun ? "Would write" : "Wrote"), ...starters.map((file) => `  ${file}`)].join("\n"),
    `Put your own goals and rules in place of the examples, then run ${next("check --all")}`,
  );
}
