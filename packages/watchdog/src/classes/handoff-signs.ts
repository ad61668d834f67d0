import { groupBy, MINUTE_MS } from "@blocker/schema";
import { handsOver, namesIn } from "../notes.ts";
import type { Scene } from "../scene.ts";
import type { Attest, Card } from "../snapshot.ts";
import { listed, quoted, when } from "../wording.ts";

/** One sign of a broken handoff, and the step that would mend it. */
export interface Break {
  identity: string;
  since: number;
  evidence: string;
  step: string;
  /** The holder has let go of the work, or should never have had it. */
  isForSupervisor?: boolean;
}

/** The next card or wake takes a moment to appear. */
const GRACE_MS = 5 * MINUTE_MS;
const REPEATS = 3;
const CARD_OR_WAKE_ID = /^(?:asg|w)_[\w-]+$/;

/** The newest attest of the work names who is next, and nothing obliges or will wake them. */
export function namedInVain(card: Card, scene: Scene): Break | null {
  const attest = (card.item ? scene.attestsOnItem(card.item) : scene.attestsOn(card.id)).at(-1);
  if (attest?.card !== card.id || !attest.note || scene.now - attest.at <= GRACE_MS || !handsOver(attest.note))
    return null;
  if (scene.activity(card.holder).isBusy && card.state === "open") return null;
  if ((scene.cardsOn(card.item).at(-1)?.opened_at ?? 0) > attest.at) return null;
  const isName = (name: string): boolean =>
    CARD_OR_WAKE_ID.test(name) ||
    Boolean(scene.card(name) ?? scene.wake(name) ?? scene.session(name) ?? scene.role(name));
  const own = [card.id, card.holder, card.role, card.reviews];
  const targets = namesIn(attest.note, isName).filter((name) => !own.includes(name) && !isHistory(name, attest, scene));
  if (targets.length === 0 || targets.some((name) => isCovered(name, scene))) return null;
  return {
    identity: attest.id,
    since: attest.at,
    evidence: `${attest.id} says ${quoted(attest.note)}, but ${listed(targets)} has no open card, pending wake or turn. This rests on the note's wording.`,
    step: "open the card that the handoff names, addressing an exact session",
  };
}

/** A card that was finished, or that ended before the note, is what the note looks back on. */
function isHistory(name: string, attest: Attest, scene: Scene): boolean {
  const card = scene.card(name);
  if (card?.state !== "closed") return false;
  return (
    card.outcome === "completed" ||
    (card.opened_at < (scene.card(attest.card)?.opened_at ?? 0) && (card.closed_at ?? 0) < attest.at)
  );
}

function isCovered(name: string, scene: Scene): boolean {
  const card = scene.card(name);
  if (card) return card.state !== "closed";
  const wake = scene.wake(name);
  if (wake?.state === "pending") return true;
  const session = wake?.session ?? scene.role(name)?.session ?? name;
  return !scene.session(session)?.retired && (scene.isAwake(session) || scene.liveCardsOf(session).length > 0);
}

/** The item's newest card was given up or taken away, and none followed. */
export function orphanedItem({ id, item, holder, outcome, closed_at }: Card, scene: Scene): Break | null {
  if (!outcome || outcome === "completed" || !closed_at || scene.now - closed_at <= GRACE_MS) return null;
  const cause = scene.session(holder)?.retired ? ` Its holder ${holder} is retired.` : "";
  return {
    identity: `${id}:${outcome}`,
    since: closed_at,
    evidence: `${id} was ${outcome} at ${when(closed_at)}, and no card was opened on ${item} after it.${cause}`,
    step: `staff ${item} again, or close it`,
    isForSupervisor: true,
  };
}

export function droppedWake(card: Card, scene: Scene): Break | null {
  if (scene.willAdvance(card)) return null;
  const wake = [
    ...scene.wakesAbout(card.id),
    ...scene.wakesAbout(card.item),
    ...scene.wakesTo(card.holder).filter((one) => !one.card && !one.item),
  ].findLast(({ state, due_at }) => state === "dropped" && due_at >= card.opened_at);
  if (!wake || scene.activity(card.holder).workedAt > wake.due_at) return null;
  return {
    identity: wake.id,
    since: wake.due_at,
    evidence: `The wake ${wake.id} was canceled at ${when(wake.due_at)} with no replacement, and nothing else will restart ${card.holder}.`,
    step: "resume from its last attest, and schedule a continuation",
  };
}

/** The card's holder or role now leads to a retired session, or to one that was never meant. */
export function lostHolder(card: Card, scene: Scene): Break | null {
  const isRetired = scene.session(card.holder)?.retired;
  if (!isRetired && scene.isAwake(card.holder)) return null;
  const role = scene.role(card.role);
  const cause =
    (isRetired && `Its holder ${card.holder} is retired.`) ||
    (card.fell_through &&
      `The role ${card.role} was unstaffed, so it fell through to ${card.holder}, which is idle.`) ||
    (role &&
      !scene.isActive(role.session) &&
      `Its role ${role.name} is now ${role.session ? "bound to a retired session" : "unbound"}, and ${card.holder} is idle.`);
  if (!cause) return null;
  return {
    identity: `${card.id}:holder`,
    since: scene.activeAt(card),
    evidence: cause,
    step: "take it up, or pass it to an exact session rather than to a role",
  };
}

/** The same prompt has fired again and again, and neither a card nor a filing came of it. */
export function repeatedWake(card: Card, scene: Scene): Break | null {
  const unattached = card.state === "open" ? scene.wakesTo(card.holder).filter((wake) => !wake.card && !wake.item) : [];
  const lastResult = Math.max(
    scene.cardsOn(card.item).at(-1)?.opened_at ?? card.opened_at,
    scene.attestsOn(card.id).at(-1)?.at ?? 0,
    scene.artifactsOf(card.item).reduce((latest, { at }) => Math.max(latest, at), 0),
  );
  const fired = [...scene.wakesAbout(card.id), ...scene.wakesAbout(card.item), ...unattached].filter(
    ({ state, kind = "prompt", prompt, due_at }) =>
      state === "fired" && kind === "prompt" && prompt && due_at > lastResult,
  );
  const repeats = [...groupBy(fired, ({ session, prompt }) => `${session}\n${prompt}`).values()].find(
    (same) => same.length >= REPEATS,
  );
  const first = repeats?.sort((a, b) => a.due_at - b.due_at)[0];
  if (!repeats || !first || scene.activity(first.session).isRunning) return null;
  return {
    identity: first.id,
    since: first.due_at,
    evidence: `${first.session} got the same wake ${repeats.length} times since ${when(first.due_at)}, and no card or filing followed.`,
    step: "stop repeating that wake, and open the card that it asks for",
    isForSupervisor: true,
  };
}
