import { type Category, needsOwnersWord, UNKNOWN_CATEGORY, wantsPerson } from "@blocker/schema";
import { CUES } from "./cues.ts";
import { sentences } from "./sentences.ts";
import { type Sign, signsIn } from "./signs.ts";
import { fold } from "./terms.ts";
import { CAUSE, CONSEQUENCE } from "./wants.ts";

/** The cues in a part of an entry, and how much that part counts. */
type Evidence = [signs: Sign[], weight: number];

const WEIGHT = { cause: 3, title: 2, ask: 1.5, want: 1, background: 0.5 };
const SURE = 3;
/** A sure cue anywhere, or a likely one in the title or the ask. */
const ENOUGH = 1.5;

/** A decision that is about one of these belongs to it. */
const KINDS_OF_DECISION: Category[] = ["Policy/legal decision needed", "Architecture/product decision needed"];

export function categoryOf(title: string, ask: string, detail: string, foldedLabels: string[]): Category {
  const evidence = evidenceOf(fold(title), fold(ask), detail, foldedLabels);
  const ranked = (Object.keys(CUES) as Category[])
    .map((category) => ({ category, score: scoreOf(category, evidence) }))
    .filter(({ score }) => score >= ENOUGH)
    .sort((a, b) => b.score - a.score);
  const best = ranked[0]?.category ?? UNKNOWN_CATEGORY;
  const kind = ranked.find(({ category }) => KINDS_OF_DECISION.includes(category));
  return best === "User decision needed" ? (kind?.category ?? best) : best;
}

/** Whether folded text names something that a blocker can wait for, such as a key, an approval or a date. */
export function namesANeed(folded: string): boolean {
  return signsIn(folded).signs.some(({ category, isSure }) => isSure && category !== UNKNOWN_CATEGORY);
}

/** In "Login page — blocked on the logo", what is awaited says more than the work that waits. */
function evidenceOf(title: string, ask: string, detail: string, labels: string[]): Evidence[] {
  const [subject = "", ...consequences] = title.split(CONSEQUENCE);
  const causeAt = Math.max(subject.search(CAUSE), 0);
  const parts = sentences(detail).map((sentence) => signsIn(fold(sentence)));
  const signsOf = (...lines: string[]): Sign[] => signsIn(lines.join("\n")).signs;
  return [
    [signsOf(...labels), WEIGHT.title],
    [signsOf(subject.slice(0, causeAt), ...consequences), WEIGHT.want],
    [signsOf(subject.slice(causeAt)), causeAt > 0 ? WEIGHT.cause : WEIGHT.title],
    [signsIn(ask, true).signs, ask.search(CAUSE) === 0 ? WEIGHT.cause : WEIGHT.ask],
    [parts.flatMap(({ signs, wants }) => (wants ? signs : [])), WEIGHT.want],
    [parts.flatMap(({ signs, wants }) => (wants ? [] : signs)), WEIGHT.background],
  ];
}

/** A passing word must not send an entry to the owner, and least of all into a category that no agent may clear. */
function scoreOf(category: Category, evidence: Evidence[]): number {
  const least = needsOwnersWord(category) ? WEIGHT.want : WEIGHT.background;
  let score = 0;
  let isNamed = false;
  for (const [signs, weight] of evidence) {
    const own = signs.filter((sign) => sign.category === category);
    const named = distinct(own.filter(({ isSure }) => isSure));
    const hinted = distinct(own) - named;
    isNamed ||= (named > 0 && weight >= least) || (hinted > 1 && weight >= WEIGHT.ask);
    // Further cues add less than the first, so that a long text does not outvote a title.
    score += weight * (SURE * Math.sqrt(named) + (weight >= WEIGHT.ask ? Math.min(hinted, SURE) : Math.sqrt(hinted)));
  }
  return isNamed || !wantsPerson(category) ? score : 0;
}

function distinct(signs: Sign[]): number {
  return new Set(signs.map(({ phrase }) => phrase)).size;
}
