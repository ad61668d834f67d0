import { lawfulWait, openQuestion } from "../holds.ts";
import { pointer } from "../pointer.ts";
import type { Scene } from "../scene.ts";
import type { Card } from "../snapshot.ts";
import type { Stall } from "../stall.ts";
import { escalationOf, isCoveredByTwin, reassign } from "../successor.ts";
import { listed, sentences, when } from "../wording.ts";

/** Started work whose holder is silent, with nothing left that would restart it. */
export function supervisionDark(card: Card, scene: Scene): Stall | null {
  if (!isDark(card, scene)) return null;
  const since = scene.activeAt(card) || null;
  const silence = since ? `since ${when(since)}` : "on record";
  const { source } = scene.snapshot;
  if (source === "blockers") {
    return {
      since,
      evidence: `${card.holder ?? "An unnamed agent"} claimed it and went silent. The lease ran out at ${when(card.lease_end ?? 0)}.`,
      repair: "Release the claim, so that another agent can take it.",
      actions: [{ kind: "release", id: `release:${card.id}:${since}`, summary: "releasing the claim", card: card.id }],
    };
  }
  if (source === "transcripts") {
    return {
      since,
      evidence: `Its turn never ended, and it has written nothing ${silence}. It died, or sits at a permission prompt.`,
      repair: `Answer the prompt in its terminal, or resume it: ${card.where}`,
    };
  }
  if (source === "beads" || source === "backlog-md") {
    const waiters = scene
      .waitersOf(card.id)
      .filter(scene.isLive)
      .map(({ id }) => id);
    return {
      since,
      evidence: sentences(
        `In progress${card.holder ? ` with ${card.holder}` : ""}, with no activity ${silence} and nothing open to wait on.`,
        waiters.length > 0 && `It holds up started work: ${listed(waiters)}.`,
      ),
      repair: `Have ${card.holder ?? "an agent"} resume it from its last notes. If it is finished or abandoned, close it.`,
    };
  }
  const question = openQuestion(card, scene);
  const evidence = sentences(
    `${card.holder ?? "Nobody"} holds it, with no activity ${silence}, no turn, no pending wake and no supervision.`,
    scene.snapshot.turns &&
      card.holder &&
      scene.turnsOf(card.holder).length === 0 &&
      "The holder has never had a turn.",
    escalationOf(card, scene)?.evidence,
    question?.sentence,
  );
  const { repair, actions = [] } = reassign(card, scene, { wake: true });
  if (!question || scene.isAwake(question.asked)) return { since, evidence, repair, actions };
  // A new card restarts the holder, but brings it no answer.
  const chase = pointer(scene, question.id, [question.asked], `${evidence} Answer ${question.id}.`);
  return {
    since,
    evidence,
    repair: `Have ${question.asked ?? "the owner"} answer ${question.id}. ${repair}`,
    actions: [...chase, ...actions],
    needsOwner: chase.length === 0,
  };
}

export function isDark(card: Card, scene: Scene): boolean {
  if (!scene.isLive(card) || scene.willAdvance(card) || !scene.isQuiet(card)) return false;
  // A retired holder, a loop and a hold that has run its course each have a class that says more.
  if (scene.session(card.holder)?.retired || scene.activity(card.holder).openTurn?.loop) return false;
  if (scene.holdsOn(card).some(({ kind }) => kind !== "question") || scene.isTangled(card)) return false;
  return !lawfulWait(card, scene) && !escalationOf(card, scene)?.isFresh && !isCoveredByTwin(card, scene);
}
