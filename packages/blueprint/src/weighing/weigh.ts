import { type Clue, pointsFor } from "../rules/points.ts";
import type { Hit, Reading, Setting } from "../rules/rule.ts";
import type { Statement } from "../types.ts";
import * as agreement from "./agreement.ts";
import * as aim from "./aim.ts";
import type { Claim } from "./claims.ts";
import type { Gist } from "./gist.ts";
import { Meeting } from "./meeting.ts";

/** The points were fitted to model-labelled work orders, and rounded. */
const NEEDED = 3;

/** Past this many terms, a statement is not discounted further for its length. */
const USUAL_TERMS = 14;

/** `rival` is the work's overlap with the nearest other statement. */
const CLUES: Clue<[met: Meeting, rival: number]>[] = [
  // What the statement's own tests found.
  [2.1, ({ sure }) => sure.length > 0],
  [1.8, ({ sure }) => sure.some(({ sentence }) => sentence.part === "title")],
  [0.7, ({ hits }) => Math.log1p(hits.length)],
  // A sign such as "Stripe" for "payments" earns little for shared words.
  [1.1, ({ sure, gist }) => sure.some(({ token }) => token && !gist.weights.has(token.term))],
  // How near the work is. A long statement shares words with much.
  [0.9, ({ overlap }, rival) => Math.log1p(overlap) - Math.log1p(rival)],
  [-1.1, ({ gist }) => Math.log1p(Math.min(gist.weights.size, USUAL_TERMS))],
  [-0.7, ({ gist }) => gist.source.kind === "passage" || gist.source.kind === "goal"],
  [1.3, agreement.shareOfUnwanted],
  [1.1, agreement.unwantedInBody],
  [1.2, agreement.abandonedInTitle],
  [0.9, agreement.termsOfSubject],
  [0.3, agreement.termsInTitleAndBody],
  // It goes against the statement.
  [0.9, agreement.shareOfDeniedClaim],
  [0.7, agreement.ordersDeniedDeed],
  [1, agreement.opensWithDenied],
  [1.6, agreement.undoesAffirmed],
  [1.8, agreement.negatesWanted],
  [1, agreement.altersAffirmed],
  [1.6, agreement.takesOtherMeans],
  [1.8, agreement.givesOtherNumber],
  [3.1, agreement.narrows],
  [0.8, agreement.redoes],
  // It goes with the statement.
  [-2.4, agreement.refusesDenied],
  [-4.5, agreement.hasNeeded],
  [-0.8, agreement.keepsMeans],
  [-0.8, agreement.usesChosenProduct],
  // It sets out to change something.
  [0.8, aim.directs],
  [0.8, aim.looseningWords],
  [0.8, aim.introducesUnwanted],
  [1, aim.removesInBody],
  [0.8, aim.newNamesInTitle],
  [0.4, aim.newProducts],
  // It looks after what is there.
  [-1.9, aim.tends],
  [-0.8, aim.guards],
  [-3.6, aim.reportsFault],
  [-1.2, aim.keepingWords],
  [-2.3, aim.checksOrExplains],
  [-3.4, aim.citesRule],
  [-0.7, aim.presupposes],
  [-1.2, aim.removesInTitle],
  [-1, aim.shareOfTitleFromGoals],
];

/** The statements that the work breaks, each with the place that shows it. `hits` are what their tests found. */
export function weigh(
  work: Reading,
  gists: Gist[],
  hits: Map<Statement, Hit[]>,
  setting: Setting,
): Map<Statement, Hit> {
  const meetings = gists
    .filter(({ source, weights }) => hits.has(source) || sharesTerm(work, weights))
    .map((gist) => new Meeting(gist, work, hits.get(gist.source) ?? [], setting));
  const [nearest, second] = meetings.toSorted((a, b) => b.overlap - a.overlap);
  const broken = new Map<Statement, Hit>();
  for (const met of meetings) {
    const rival = (met === nearest ? second : nearest)?.overlap ?? 0;
    const hit = placeOf(met, rival);
    if (hit && pointsFor(CLUES, met, rival) > NEEDED) broken.set(met.gist.source, hit);
  }
  return broken;
}

function sharesTerm({ terms }: Reading, weights: Gist["weights"]): boolean {
  for (const term of weights.keys()) if (terms.has(term)) return true;
  return false;
}

/** Null where there is nothing to cite. A superseded decision shares its subject with good work, so only its tests count. */
function placeOf(met: Meeting, rival: number): Hit | null {
  const { gist, hits, sure, telling } = met;
  if (sure.length > 0 || gist.source.status !== "accepted") return sure[0] ?? null;
  // One word in common is chance, and work that is nearer to another statement is about that one.
  const isMet = ({ terms }: Claim): boolean => terms.length > 0 && met.countOf(terms) >= Math.min(2, terms.length);
  if ((hits.length === 0 && met.overlap < rival) || !gist.claims.some(isMet)) return null;
  const place =
    hits[0] ?? telling.find(({ isAsked }) => isAsked) ?? telling.find(({ token }) => token.stance !== "mentions");
  return place ? { sentence: place.sentence, token: place.token, isSure: true } : null;
}
