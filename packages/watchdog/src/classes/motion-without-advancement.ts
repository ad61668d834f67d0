import { MINUTE_MS } from "@blocker/schema";
import { type Boundary, boundaryText } from "../boundaries.ts";
import { lawfulWait, standingHold } from "../holds.ts";
import type { Scene } from "../scene.ts";
import type { Card } from "../snapshot.ts";
import type { Stall } from "../stall.ts";
import { excerpt, sentences, when } from "../wording.ts";

const SPIN_ROUNDS = 4;
const BUSY_CYCLES = 3;
/** However often the patrol runs, work gets this long to move its boundary. */
const SHORTEST_CHURN_MS = 20 * MINUTE_MS;

/** Steady activity that moves nothing. */
export function motionWithoutAdvancement(card: Card, scene: Scene, boundary: Boundary | undefined): Stall | null {
  const isLive = scene.isLive(card);
  if (!isLive && !scene.reviewsOf(card.id).some((review) => scene.isLive(review))) return null;
  if (standingHold(card, scene)) return null;
  return reviewSpin(card, scene) ?? (isLive ? (loop(card, scene) ?? churn(card, scene, boundary)) : null);
}

function reviewSpin(card: Card, scene: Scene): Stall | null {
  const rounds = scene.attestsAcross(scene.reviewsOf(card.id)).filter(({ kind }) => kind === "verdict");
  const [first, latest] = [rounds[0], rounds.at(-1)];
  if (!first || !latest || rounds.length < SPIN_ROUNDS || latest.verdict === "reviewed-clean") return null;
  const commits = new Set(rounds.slice(-SPIN_ROUNDS).map((round) => round.commits?.join(", ") ?? ""));
  const [unchanged] = commits.size === 1 ? commits : [];
  return {
    since: first.at,
    // Twice as many rounds is a material change; one more is not.
    identity: `spin:${Math.floor(Math.log2(rounds.length))}`,
    evidence: sentences(
      `${rounds.length} review rounds since ${when(first.at)}; the latest, ${latest.id}, ruled ${latest.verdict}.`,
      unchanged && `The last ${SPIN_ROUNDS} were all of ${excerpt(unchanged, 400)}.`,
    ),
    repair: `Settle the point of ${latest.id} between producer and reviewer, and review again only when the commit has changed.`,
    severity: unchanged ? "high" : "normal",
    needsOwner: /\brelease\b/i.test(`${card.title} ${scene.item(card.item)?.title}`),
  };
}

function loop(card: Card, scene: Scene): Stall | null {
  const turn = scene.activity(card.holder).openTurn;
  if (!turn?.loop) return null;
  return {
    since: turn.created_at,
    identity: turn.loop.call,
    evidence: `It has called ${excerpt(turn.loop.call)} ${turn.loop.times} times in one turn, with the same result and no edit between.`,
    repair: "Interrupt it, and tell it that this call will keep giving that result.",
  };
}

function churn(card: Card, scene: Scene, boundary: Boundary | undefined): Stall | null {
  if (!boundary || boundary.busy_cycles < BUSY_CYCLES || scene.now - boundary.since < SHORTEST_CHURN_MS) return null;
  if (lawfulWait(card, scene)) return null;
  return {
    since: boundary.since,
    identity: boundary.digest,
    evidence: `${card.holder} kept taking turns or filing, but since ${when(boundary.since)} this has not changed: ${excerpt(boundaryText(card, scene), 400)}. Uncommitted work would not show, so this is a suspicion.`,
    repair: `Ask ${card.holder} which commit, artifact or decision comes next. Another wake or reviewer will not move it.`,
    severity: "low",
    needsOwner: false,
  };
}
