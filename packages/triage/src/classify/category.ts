import { type Category, needsOwnersWord, UNKNOWN_CATEGORY, wantsPerson } from "@blocker/schema";
import { CUES } from "./cues.ts";
import { sentences } from "./sentences.ts";
import { fold, type Terms } from "./terms.ts";
import { CAUSE, CONSEQUENCE, MISLEADING, WANT } from "./wants.ts";

/** Folded text, and how much a cue in it counts. */
type Evidence = [folded: string, weight: number];

const WEIGHT = { cause: 3, title: 2, ask: 1.5, want: 1, background: 0.5 };
const SURE = 3;
/** Of several things that a title names, the first is most often the one that is lacking. */
const LEAD = 1.25;
/** A sure cue anywhere, or a likely one in the title or the ask. */
const ENOUGH = 1.5;

/** A decision that is about one of these belongs to it. */
const KINDS_OF_DECISION: Category[] = ["Policy/legal decision needed", "Architecture/product decision needed"];

export function categoryOf(title: string, ask: string, detail: string, foldedLabels: string[]): Category {
  const evidence = evidenceOf(title, ask, detail, foldedLabels);
  const leader = firstNamedIn(evidence.find(([, weight]) => weight >= WEIGHT.title)?.[0] ?? "");
  const ranked = CUES.map(([category, sure, likely]) => ({
    category,
    score: scoreOf(category, sure, likely, evidence) * (category === leader ? LEAD : 1),
  }))
    .filter(({ score }) => score >= ENOUGH)
    .sort((a, b) => b.score - a.score);
  const best = ranked[0]?.category ?? UNKNOWN_CATEGORY;
  const kind = ranked.find(({ category }) => KINDS_OF_DECISION.includes(category));
  return best === "User decision needed" ? (kind?.category ?? best) : best;
}

/** Whether the text names something that a blocker can wait for, such as a key, an approval or a date. */
export function namesANeed(text: string): boolean {
  const folded = plain(text);
  return CUES.some(([category, sure]) => category !== UNKNOWN_CATEGORY && sure.occursIn(folded));
}

/** In "Login page — blocked on the logo", what is awaited says more than the work that waits. */
function evidenceOf(title: string, ask: string, detail: string, foldedLabels: string[]): Evidence[] {
  const [folded = "", ...consequences] = plain(title).split(CONSEQUENCE);
  const causeAt = Math.max(folded.indexOf(CAUSE.found(folded)[0] ?? ""), 0);
  const parts = sentences(detail).map(plain);
  const evidence: Evidence[] = [
    [foldedLabels.join("\n"), WEIGHT.title],
    [[folded.slice(0, causeAt), ...consequences].join("\n"), WEIGHT.want],
    [folded.slice(causeAt), causeAt > 0 ? WEIGHT.cause : WEIGHT.title],
    [plain(ask), CAUSE.starts(fold(ask)) ? WEIGHT.cause : WEIGHT.ask],
    [parts.filter(WANT.occursIn).join("\n"), WEIGHT.want],
    [parts.filter((part) => !WANT.occursIn(part)).join("\n"), WEIGHT.background],
  ];
  return evidence.filter(([text]) => text !== "");
}

function firstNamedIn(folded: string): Category | undefined {
  const named = CUES.flatMap(([category, sure]) =>
    sure.found(folded).map((cue) => ({ category, at: folded.indexOf(cue) })),
  );
  return named.sort((a, b) => a.at - b.at)[0]?.category;
}

function plain(text: string): string {
  return MISLEADING.removedFrom(fold(text), "it");
}

/** A passing word must not send an entry to the owner, and least of all into a category that no agent may clear. */
function scoreOf(category: Category, sure: Terms, likely: Terms, evidence: Evidence[]): number {
  const least = needsOwnersWord(category) ? WEIGHT.want : WEIGHT.background;
  let score = 0;
  let isNamed = false;
  for (const [folded, weight] of evidence) {
    const named = hits(sure, folded);
    const hinted = hits(likely, folded);
    isNamed ||= (named > 0 && weight >= least) || (hinted > 1 && weight >= WEIGHT.ask);
    // Further cues add less than the first, so that a long text does not outvote a title.
    score += weight * (SURE * Math.sqrt(named) + (weight >= WEIGHT.ask ? Math.min(hinted, SURE) : Math.sqrt(hinted)));
  }
  return isNamed || !wantsPerson(category) ? score : 0;
}

function hits(cues: Terms, folded: string): number {
  return new Set(cues.found(folded)).size;
}
