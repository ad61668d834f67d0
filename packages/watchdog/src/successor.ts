import { endOf } from "./activity.ts";
import { SIGNATURE } from "./pointer.ts";
import { predecessorIdOf } from "./records.ts";
import type { Scene } from "./scene.ts";
import type { Card } from "./snapshot.ts";
import type { Action, Stall } from "./stall.ts";
import { excerpt, when } from "./wording.ts";

function predecessorOf(card: Card, scene: Scene): Card | undefined {
  const predecessor = scene.card(predecessorIdOf(card));
  return predecessor?.holder === card.holder ? predecessor : undefined;
}

function successorOf(card: Card, scene: Scene): Card | undefined {
  return scene.successorsOf(card.id).findLast(({ holder }) => holder === card.holder);
}

/** A card and its successor are one obligation: the older is judged, and only once the newer has stopped too. */
export function isCoveredByTwin(card: Card, scene: Scene): boolean {
  if (predecessorOf(card, scene)?.state === "open") return true;
  const successor = successorOf(card, scene);
  return successor?.state === "open" && (scene.willAdvance(successor) || !scene.isQuiet(successor));
}

/** Whether the chase went to an ancestor that still has time for it, and the sentence that says who has it. */
export function escalationOf(card: Card, scene: Scene): { isFresh: boolean; evidence: string } | null {
  const turn = scene
    .wakesAbout(card.id)
    .flatMap(({ id, kind }) => (kind === "escalation" && scene.turnOfWake(id)) || [])
    .sort((a, b) => a.created_at - b.created_at)
    .at(-1);
  if (!turn) return null;
  return {
    isFresh:
      turn.status === "queued" || turn.status === "running" || scene.now <= endOf(turn) + scene.patienceFor(card),
    evidence: `It was handed up to ${turn.session} at ${when(turn.created_at)}, and nothing came of that.`,
  };
}

/** The successor re-assign: a new card for the same holder on the same item. Finished work is closed instead. */
export function reassign(card: Card, scene: Scene, { wake }: { wake: boolean }): Pick<Stall, "repair" | "actions"> {
  const { id, holder, item = null } = card;
  const owner = scene.session(holder)?.owner ?? null;
  const canAct = scene.snapshot.source === "tightbeam" && scene.isActive(holder);
  if (successorOf(card, scene)?.outcome === "completed" || scene.attestsOn(id).at(-1)?.kind === "completion") {
    const close: Action = { kind: "close", id: `close:${id}`, summary: `closing ${id}`, card: id, owner };
    return { repair: `Its work is finished: close ${id}.`, actions: canAct ? [close] : [] };
  }
  const repair = `Open one successor card for ${holder ?? "its holder"} on the same work item, to resume from the last attest of ${id}.`;
  if (!canAct) return { repair };
  const steps = [
    `Read the attests of ${id} and resume from its last durable state. This is a change of card, not a restart.`,
    `Once continuity is recorded on the new card, close or surrender ${id}.`,
    "Schedule your own continuation before you end your turn.",
  ].join(" ");
  const successor: Action = {
    kind: "assign",
    id: `successor:${id}`,
    summary: `a successor of ${id} for ${holder}`,
    session: holder,
    owner,
    item,
    // Supervision repeats a card's subject, so the steps reach the holder even if no wake does.
    subject: `Successor of ${id}: ${excerpt(card.title, 600)} (${steps})`,
    prompt: wake ? `${SIGNATURE}: supervision dropped your card ${id}, so you now hold its successor. ${steps}` : null,
  };
  return { repair, actions: [successor] };
}
