import { pointer, SIGNATURE, supervisorOf } from "../pointer.ts";
import type { Scene } from "../scene.ts";
import type { Attest, Card } from "../snapshot.ts";
import type { Action, Stall } from "../stall.ts";
import { excerpt, listed, quoted, sentences, when } from "../wording.ts";

/** A failing verdict on closed work, which no open card will repair. */
export function redProof(card: Card, scene: Scene): Stall | null {
  if (card.state !== "closed" || card.reviews || scene.item(card.item)?.state !== "open") return null;
  const verdict = rulingVerdict(card, scene);
  if (!verdict || !scene.failingVerdicts.includes(verdict.verdict ?? "")) return null;
  const answers = (other: Card): boolean =>
    other.state === "open" ||
    (other !== card &&
      other.outcome === "completed" &&
      other.opened_at > card.opened_at &&
      (other.closed_at ?? 0) > verdict.at);
  if (scene.cardsOn(card.item).some((other) => !other.reviews && answers(other))) return null;
  const commits = verdict.commits?.length
    ? verdict.commits
    : scene.attestsOn(card.id).flatMap(({ commits }) => commits ?? []);
  const evidence = sentences(
    `${verdict.id} on ${verdict.card} ruled ${verdict.verdict} at ${when(verdict.at)}${commits.length > 0 ? ` on ${excerpt(listed(commits), 400)}` : ""}.`,
    verdict.note && `It says ${quoted(verdict.note)}.`,
    `The work was ${card.holder}'s on ${card.id}, which is closed, and no open card on ${card.item} owns the repair.`,
  );
  return {
    since: verdict.at,
    identity: verdict.id,
    evidence,
    repair: `Route ${verdict.id} to ${scene.isActive(card.holder) ? card.holder : "whoever answers for the retired producer"}, with one repair card on ${card.item} if it has no live card.`,
    actions: route(card, verdict, evidence, scene),
  };
}

/** The newest verdict by the holder of a review of the card, or on the card itself. */
export function rulingVerdict(card: Card, scene: Scene): Attest | undefined {
  return scene
    .attestsAcross([card, ...scene.reviewsOf(card.id)])
    .findLast(
      ({ kind, by, card: on }) =>
        kind === "verdict" && (on === card.id || by === undefined || by === scene.card(on)?.holder),
    );
}

function route({ id, holder, item = null }: Card, verdict: Attest, evidence: string, scene: Scene): Action[] {
  const text = `${evidence} Repair exactly that, on the same work item.`;
  const sent = pointer(scene, verdict.id, [holder, supervisorOf(holder, scene)], text);
  if (sent.length === 0 || !scene.isActive(holder) || scene.liveCardsOf(holder).length > 0) return sent;
  return [
    {
      kind: "assign",
      id: `repair-card:${verdict.id}`,
      summary: `a repair card for ${holder}`,
      session: holder,
      owner: scene.session(holder)?.owner ?? null,
      item,
      subject: `Repair what ${verdict.id} (review ${verdict.card}) found in ${id}`,
      prompt: `${SIGNATURE}: ${text}`,
    },
  ];
}
