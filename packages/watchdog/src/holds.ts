import { endOf } from "./activity.ts";
import { failureKindOf } from "./failures.ts";
import { claimsBlock, namesIn, statesNeed } from "./notes.ts";
import type { Scene } from "./scene.ts";
import type { Attest, Card, Fact, Hold } from "./snapshot.ts";
import { excerpt, listed, quoted, when } from "./wording.ts";

const CURED_BY: [Fact["kind"], RegExp][] = [
  ["quota-recovered", /quota|(?:rate|usage|weekly)[ _-]?limit|credits?\b/i],
  ["credential-present", /credential|log ?in\b|onboard|api key/i],
];

/** Why a card may lawfully sit still, or null. Each reason is checked against the present. */
export function lawfulWait(card: Card, scene: Scene): string | null {
  const hold = standingHold(card, scene);
  if (hold)
    return `A ${hold.kind} has stood since ${when(hold.since)}${hold.reason ? `: ${quoted(hold.reason)}` : "."}`;
  const review = scene.reviewsOf(card.id).find((other) => other.state === "open");
  if (review) return `It waits for the review ${review.id}.`;
  const upstream = scene.upstreamOf(card);
  if (upstream.length > 0 && !scene.isTangled(card)) return `It waits on ${listed(upstream.map(({ id }) => id))}.`;
  if (scene.activity(card.holder).awaitsCondition) return "Its holder will be woken when a condition is met.";
  return scene.hasWorkingChildren(card.holder) ? "Sessions that its holder started are working." : null;
}

/** The card's open question to someone else, with the sentence that says so. */
export function openQuestion(card: Card, scene: Scene): (Hold & { sentence: string }) | undefined {
  const hold = scene.holdsOn(card).find(({ kind }) => kind === "question");
  if (!hold) return undefined;
  return {
    ...hold,
    sentence: `It is waiting for an answer from ${hold.asked ?? "the owner"}: ${quoted(hold.reason ?? "")}`,
  };
}

/** A recorded hold on the card whose cause is still true, as far as the records say. */
export function standingHold(card: Card, scene: Scene): Hold | undefined {
  return scene.holdsOn(card).find((hold) => hold.kind !== "question" && !whyOver(hold, scene));
}

/** The proof that what a block waited on is over, or null. */
export function whyOver(hold: Hold, scene: Scene): string | null {
  if (hold.cleared) return excerpt(hold.cleared);
  if (hold.kind !== "block") return null;
  if (hold.until) return allEnded(hold.until, scene);
  // A block on a session records no reason, so that is taken from what its holder filed or failed on.
  const filed = scene.lastFilingBy(hold.session);
  const { lastEnded } = scene.activity(hold.session);
  const failure = lastEnded?.error && endOf(lastEnded) <= hold.since && failureKindOf(lastEnded.error);
  const note = filed?.note ?? "";
  const hint = failure ? lastEnded.error : (statesNeed(note) || failureKindOf(note)) && note;
  const reason = hold.reason ?? (claimsBlock(note) ? note : hint);
  return reason
    ? whyClaimIsOver({ note: reason, at: hold.since, card: filed?.card ?? "", by: hold.session }, scene)
    : null;
}

/** The proof that what a note says it waits on is over, or null. */
export function whyClaimIsOver(claim: Pick<Attest, "note" | "at" | "card" | "by">, scene: Scene): string | null {
  const note = claim.note ?? "";
  const named = namesIn(
    note,
    (name) => name !== claim.card && Boolean(scene.card(name) ?? scene.item(name) ?? scene.hold(name)),
  );
  if (named.length > 0) return allEnded(named, scene);
  const cures = CURED_BY.filter(([, cause]) => cause.test(note)).map(([kind]) => kind);
  const cure = scene.rows.facts.find(
    (fact) => cures.includes(fact.kind) && fact.at > claim.at && concerns(fact, claim.by, scene),
  );
  return cure ? `${cure.kind} was recorded at ${when(cure.at)}` : null;
}

function allEnded(ids: readonly string[], scene: Scene): string | null {
  const hasEnded = (id: string): boolean =>
    (scene.card(id) ?? scene.item(id))?.state === "closed" || scene.hold(id)?.lifted === true;
  if (ids.length === 0 || !ids.every(hasEnded)) return null;
  return `${listed(ids)} ${ids.length === 1 ? "has" : "have all"} closed`;
}

/** A scope is free text, so a fact is ruled out only when it names another session, harness or provider. */
function concerns({ scope }: Fact, session: string | null | undefined, scene: Scene): boolean {
  if (!scope || scope === session) return true;
  if (scene.session(scope)) return false;
  const parts = scope.split(/[:@/]/);
  const isNamed = (id: string | null | undefined): boolean => {
    const { harness, provider } = scene.session(id) ?? {};
    return parts.some((part) => part === harness || part === provider);
  };
  return isNamed(session) || !scene.rows.sessions.some(({ id }) => isNamed(id));
}
