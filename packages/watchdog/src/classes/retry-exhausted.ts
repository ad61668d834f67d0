import { plural } from "@blocker/schema";
import { lawfulWait } from "../holds.ts";
import type { Scene } from "../scene.ts";
import type { Card } from "../snapshot.ts";
import type { Stall } from "../stall.ts";
import { escalationOf, isCoveredByTwin, reassign } from "../successor.ts";
import { listed, sentences } from "../wording.ts";

const DEFAULT_PROD_LIMIT = 3;
const UNHEARD = new Set(["failed", "interrupted", "canceled"]);

/** Supervision spent its prods on a card and stopped, though the work is live. */
export function retryExhausted(card: Card, scene: Scene): Stall | null {
  const { prods = 0, gave_up_at } = card;
  const limit = scene.snapshot.prod_limit ?? DEFAULT_PROD_LIMIT;
  if (!scene.isLive(card) || card.supervised || (prods < limit && !gave_up_at)) return null;
  const escalation = escalationOf(card, scene);
  if (escalation?.isFresh || lawfulWait(card, scene) || isCoveredByTwin(card, scene)) return null;
  const unheard = scene
    .wakesAbout(card.id)
    .filter(({ id, kind }) => kind === "prod" && UNHEARD.has(scene.turnOfWake(id)?.status ?? ""));
  const isAwake = scene.isAwake(card.holder);
  const { repair, actions } = reassign(card, scene, { wake: true });
  return {
    since: gave_up_at ?? scene.activeAt(card),
    evidence: sentences(
      `Supervision stopped after ${plural(prods, "prod")} of ${card.holder}; the limit is ${limit}.`,
      unheard.length > 0 &&
        `${unheard.length} went unheard, as the turn failed: ${listed(unheard.map(({ id }) => id))}.`,
      escalation?.evidence,
      isAwake && "The holder has a turn or a wake for now, but nothing will chase it after that.",
    ),
    repair,
    ...(isAwake ? { severity: "low", needsOwner: false } : { actions }),
  };
}
