import { MINUTE_MS } from "@blocker/schema";
import { lawfulWait, standingHold } from "../holds.ts";
import { pointer, supervisorOf } from "../pointer.ts";
import type { Scene } from "../scene.ts";
import type { Card } from "../snapshot.ts";
import type { Stall } from "../stall.ts";
import { quoted, when } from "../wording.ts";
import { type Break, droppedWake, lostHolder, namedInVain, orphanedItem, repeatedWake } from "./handoff-signs.ts";

/** A person at a terminal answers within this long, or has left. */
const PROMPT_PATIENCE_MS = 10 * MINUTE_MS;

/** Work was passed on, and nobody is on the other end. */
export function handoffBreak(card: Card, scene: Scene): Stall | null {
  const unanswered = scene.isLive(card) ? unansweredQuestion(card, scene) : untakenHandoff(card, scene);
  if (unanswered) return unanswered;
  const broken = breakOf(card, scene);
  if (!broken) return null;
  const { identity, since, evidence, step } = broken;
  const responsible = [broken.isForSupervisor ? null : card.holder, supervisorOf(card.holder, scene)];
  const to = responsible.find((session) => scene.isActive(session)) ?? "the owner";
  const repair = `Point ${to} at ${card.id}, keeping its work item: ${step}.`;
  return {
    identity,
    since,
    evidence,
    repair,
    actions: pointer(scene, identity, responsible, `${evidence} About ${card.id}: ${step}. Open no second work item.`),
  };
}

function breakOf(card: Card, scene: Scene): Break | null {
  if (card.state === "closed") {
    if (scene.item(card.item)?.state !== "open") return null;
    if (scene.openCardsOn(card.item).length > 0) return namedInVain(card, scene);
    const isNewest = scene.cardsOn(card.item).at(-1) === card;
    return namedInVain(card, scene) ?? (isNewest ? (orphanedItem(card, scene) ?? repeatedWake(card, scene)) : null);
  }
  if (!scene.isLive(card) || standingHold(card, scene)) return null;
  const lost = lostHolder(card, scene);
  if (lost || lawfulWait(card, scene)) return lost;
  return namedInVain(card, scene) ?? droppedWake(card, scene) ?? repeatedWake(card, scene);
}

function unansweredQuestion(card: Card, scene: Scene): Stall | null {
  for (const { id, kind, since, asked, reason } of scene.holdsOn(card)) {
    const waited = scene.now - since;
    const question = quoted(reason ?? "", 240);
    if (kind === "prompt" && waited > Math.min(scene.quietAfter, PROMPT_PATIENCE_MS)) {
      const evidence = `It has been waiting for an answer since ${when(since)}: ${question}`;
      return {
        since,
        identity: id,
        evidence,
        repair: `Answer it in its terminal${card.where ? `, or resume it: ${card.where}` : "."}`,
      };
    }
    if (kind !== "question" || waited <= scene.quietAfter || scene.activity(card.holder).isBusy || scene.isAwake(asked))
      continue;
    const evidence = `${card.holder} has been waiting for an answer from ${asked ?? "the owner"} since ${when(since)}: ${question}`;
    const actions = pointer(scene, id, [asked], `${evidence} Answer ${id}.`);
    return { since, identity: id, evidence, repair: `Have ${asked ?? "the owner"} answer ${id}.`, actions };
  }
  return null;
}

function untakenHandoff(card: Card, scene: Scene): Stall | null {
  const handoff = scene.attestsOn(card.id).at(-1);
  if (!handoff?.unanswered_by || scene.now - handoff.at <= scene.quietAfter) return null;
  return {
    since: handoff.at,
    evidence: `It was cleared at ${when(handoff.at)}, but ${handoff.note}.`,
    repair: `Tell the agent in ${handoff.unanswered_by} that it is unblocked. It finds the handoff in .dev/ai/unblocks.`,
  };
}
