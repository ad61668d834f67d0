import { type Evaluation, type Impacted, placeOf } from "@blocker/blueprint";
import { plural, shellWord } from "@blocker/schema";
import { capped, heading, paragraph, sections, style } from "@blocker/terminal";
import type { Review } from "../types.ts";

const MOST_SHOWN = 30;

export function cascadeText(cascade: Impacted[]): string {
  const affected = cascade.filter(({ impact }) => impact !== "unaffected");
  const lines = affected.map(({ id, title, impact, reason }) =>
    entry(impact, impact === "modified" ? style.yellow : style.red, `${id} ${title}`, reason),
  );
  return [
    `${heading("Cascade")}: ${affected.length} of ${plural(cascade.length, "work order")} affected.`,
    ...capped(lines, MOST_SHOWN),
  ].join("\n");
}

export function evaluationsText(evaluations: Evaluation[], next: (words: string) => string): string {
  if (evaluations.length === 0)
    return `There is no open work to check. Try a description: ${next('check --text "Add an iOS app"')}`;
  const misaligned = evaluations.filter(({ result }) => result === "MISALIGNED");
  const drifting = evaluations.filter(
    ({ result, recommendation }) => result === "MINOR_DRIFT" && recommendation !== "DEFER",
  );
  const deferred = evaluations.filter(({ recommendation }) => recommendation === "DEFER");
  const aligned = evaluations.length - misaligned.length - drifting.length - deferred.length;
  const notable = [...misaligned, ...drifting, ...deferred];
  const lines = notable.map(({ id, title, result, recommendation, reasoning }) =>
    recommendation === "DEFER"
      ? entry("DEFER", style.dim, `${id} ${title}`)
      : entry(result, result === "MISALIGNED" ? style.red : style.yellow, `${id} ${title}`, reasoning[0]),
  );
  return sections(
    `${heading("Checked", evaluations.length)}: ${aligned} aligned, ${misaligned.length} misaligned, ${drifting.length} drifting, ${deferred.length} undecided.`,
    capped(lines, MOST_SHOWN).join("\n"),
    notable[0] && `See the reasons for one with ${next(`check ${shellWord(notable[0].id)}`)}`,
  );
}

/** A judge's opinions are in the verdicts already, so only what went wrong is said of it. */
export function reviewsText(reviews: Review[], isReview: boolean): string {
  return sections(
    ...reviews.map(({ agent, status, error, opinions }) => {
      if (!isReview && !error) return null;
      const said = (isReview ? opinions : []).map(({ id, result, reasoning, citations }) =>
        entry(result, String, id, `${reasoning} (${citations.map(placeOf).join(", ")})`),
      );
      return [
        `${heading(agent)}${status === "failed" ? style.red(" failed") : ""}`,
        ...capped(said, MOST_SHOWN),
        ...(error ? [paragraph(error, "  ")] : []),
      ].join("\n");
    }),
  );
}

function entry(label: string, paint: (text: string) => string, title: string, detail?: string): string {
  const lead = `  ${label.padEnd(13)}`;
  return paragraph(title, lead, paint) + (detail ? `\n${style.dim(paragraph(detail, " ".repeat(lead.length)))}` : "");
}
