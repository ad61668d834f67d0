import { lawfulWait, standingHold, whyClaimIsOver, whyOver } from "../holds.ts";
import { claimsBlock } from "../notes.ts";
import { pointer, supervisorOf } from "../pointer.ts";
import type { Scene } from "../scene.ts";
import type { Card, Hold } from "../snapshot.ts";
import type { Stall } from "../stall.ts";
import { listed, quoted, sentences, when } from "../wording.ts";

/** Work that believes itself parked: behind a hold whose cause is over, behind itself, or on its own say-so. */
export function falseBlocker(card: Card, scene: Scene): Stall | null {
  if (!scene.isLive(card) || standingHold(card, scene)) return null;
  for (const hold of scene.holdsOn(card)) {
    const proof = whyOver(hold, scene);
    if (proof) return scene.upstreamOf(card).length > 0 ? null : spentHold(card, hold, proof, scene);
  }
  return deadlock(card, scene) ?? selfDeclared(card, scene);
}

function spentHold(card: Card, hold: Hold, proof: string, scene: Scene): Stall {
  const base = { since: hold.since || null, identity: hold.id };
  const { source } = scene.snapshot;
  if (source === "blockers") {
    const evidence = `It is still open, but its check passes: ${proof}`;
    if (hold.owner_only)
      return { ...base, evidence, repair: `Only you can close it: blocker answer ${card.where} "<your answer>"` };
    const id = `resolve:${card.id}`;
    const actions = [{ kind: "resolve" as const, id, summary: "resolving it", card: card.id, proof }];
    return { ...base, evidence, repair: "Resolve it, with the check as proof.", actions };
  }
  if (!hold.session) {
    return {
      ...base,
      evidence: `Marked blocked, but ${proof}.`,
      repair: "If nothing else stops it, mark it as no longer blocked.",
    };
  }
  const evidence = `A block on ${hold.session} has stood since ${when(hold.since)}, but ${proof}.`;
  const repair = `Have its supervisor or owner lift the block on ${hold.session}, so that ${card.id} is chased again.`;
  const text = `${evidence} If nothing else stops it, record work-unblocked with exactly that session as its scope, and wake it.`;
  return { ...base, evidence, repair, actions: pointer(scene, hold.id, [supervisorOf(hold.session, scene)], text) };
}

function deadlock(card: Card, scene: Scene): Stall | null {
  if (!scene.isTangled(card) || scene.willAdvance(card) || !scene.isQuiet(card)) return null;
  const others = scene.upstreamOf(card).filter((other) => scene.isTangled(other));
  return {
    since: scene.activeAt(card) || null,
    evidence: `It waits on ${listed(others.map(({ id }) => id))}, which in turn waits on it, so the wait can never end.`,
    repair: "Remove one dependency of that loop.",
  };
}

function selfDeclared(card: Card, scene: Scene): Stall | null {
  const claim = scene.attestsOn(card.id).findLast(({ by }) => !by || by === card.holder);
  if (!claim?.note || !claimsBlock(claim.note) || lawfulWait(card, scene)) return null;
  if (scene.activity(card.holder).isRunning || scene.holdsOn(card).length > 0) return null;
  const proof = whyClaimIsOver(claim, scene);
  const refusal = scene.rows.facts.findLast(({ kind, scope }) => kind === "block-refused" && scope === card.holder);
  const evidence = sentences(
    `${card.holder ?? "Its holder"} wrote ${quoted(claim.note)} in ${claim.id} on ${card.id}, but no hold is recorded.`,
    refusal && `Its own try to record one was refused at ${when(refusal.at)}.`,
    proof && `The claim no longer holds: ${proof}.`,
  );
  const repair = proof
    ? `Tell ${card.holder ?? "its holder"} that the wait is over, and to resume ${card.id}.`
    : `Have its supervisor or owner check the claim and, if it is real, record a block on exactly ${card.holder ?? "its holder"} and schedule its release.`;
  const text = proof
    ? `${evidence} Resume that card.`
    : `${evidence} Check the claim. If it is real, record work-blocked with exactly that session as its scope and schedule its release; if not, tell the holder to resume.`;
  const recipient = proof ? card.holder : supervisorOf(card.holder, scene);
  const identity = `${claim.id}${proof ? ":over" : ""}`;
  return { since: claim.at, identity, evidence, repair, actions: pointer(scene, identity, [recipient], text) };
}
