import { groupBy, MINUTE_MS, plural } from "@blocker/schema";
import { endOf } from "../activity.ts";
import { FAILURES, failureKindOf } from "../failures.ts";
import { standingHold } from "../holds.ts";
import type { Scene } from "../scene.ts";
import type { Card, Session, Turn } from "../snapshot.ts";
import type { WideStall } from "../stall.ts";
import { reassign } from "../successor.ts";
import { listed, quoted, sentences, when } from "../wording.ts";
import { isDark } from "./supervision-dark.ts";

const OVERDUE_MS = 5 * MINUTE_MS;
const MANY_WAKES = 3;

interface Failure {
  card: Card;
  session: Session;
  turn: Turn;
}

/** Sessions whose turns fail before any work begins: one stall for each harness on each host. */
export function cannotRun(scene: Scene): WideStall[] {
  const failures = scene.rows.cards.flatMap((card) => failureOf(card, scene) ?? []);
  const outages = groupBy(failures, ({ session }) => placeOf(session));
  return [...gatewayDown(scene), ...[...outages].map(([place, group]) => outage(place, group, scene))];
}

function placeOf({ id, harness, host }: Session): string {
  return [harness, host].filter(Boolean).join("@") || id;
}

function failureOf(card: Card, scene: Scene): Failure | null {
  const session = scene.session(card.holder);
  if (!session || session.retired || !scene.isLive(card)) return null;
  const { lastEnded: turn, isRunning } = scene.activity(session.id);
  if (turn?.status !== "failed" || turn.wake === null || isRunning || standingHold(card, scene)) return null;
  return (scene.lastFilingBy(session.id)?.at ?? 0) > turn.created_at ? null : { card, session, turn };
}

function outage(place: string, failures: Failure[], scene: Scene): WideStall {
  const inOrder = failures.toSorted((a, b) => endOf(a.turn) - endOf(b.turn));
  const kindOf = ({ turn }: Failure): keyof typeof FAILURES => failureKindOf(turn.error ?? "") ?? "other";
  const examples = [...new Map(inOrder.map((failure) => [kindOf(failure), failure]))].sort(([a], [b]) =>
    a.localeCompare(b),
  );
  const cards = failures.map(({ card }) => card);
  const first = inOrder[0] as Failure;
  const incident = scene.rows.facts.find(({ kind, scope }) => kind === "incident" && scope === place);
  const isResumedByHand = scene.snapshot.source === "transcripts";
  const lastFailedAt = endOf((inOrder.at(-1) as Failure).turn);
  const isBack =
    isResumedByHand &&
    scene.rows.sessions
      .flatMap((one) => (placeOf(one) === place && scene.activity(one.id).lastEnded) || [])
      .some((turn) => turn.status === "delivered" && endOf(turn) > lastFailedAt);
  return {
    name: place,
    subject: (cards[0] as Card).id,
    title: `${place} is stopped by ${examples.map(([kind]) => FAILURES[kind].name).join(" and ")}`,
    cards,
    since: endOf(first.turn),
    identity: examples.map(([kind]) => kind).join(),
    severity: "high",
    needsOwner: true,
    isKnown: failures.every(({ session }) => session.owner_alerted),
    evidence: sentences(
      ...examples.map(([, failure]) => failureText(failure, isResumedByHand)),
      cards.length > 1 &&
        `It stops ${plural(cards.length, isResumedByHand ? "session" : "card")}: ${listed(cards.map(({ id }) => id))}.`,
      incident && `A harness incident has been open since ${when(incident.at)}.`,
    ),
    repair: sentences(
      ...(isBack ? [`${place} has worked since.`] : examples.map(([kind]) => FAILURES[kind].cure)),
      isResumedByHand
        ? `Resume ${cards.length > 1 ? "each, as in" : "it"}: ${first.card.where}`
        : "Send no more wakes until then.",
    ),
    // A successor recovers the obligation for when the session can run again. It is not woken.
    actions: cards.flatMap((card) => (isDark(card, scene) && reassign(card, scene, { wake: false }).actions) || []),
  };
}

/** A transcript does not number its turns. */
function failureText({ session, turn }: Failure, isTranscript: boolean): string {
  const facts = [turn.wake && `wake ${turn.wake}`, session.provider].filter(Boolean).join(", ");
  return `${isTranscript ? "The last turn" : `Turn ${turn.id}`} of ${session.id}${facts && ` (${facts})`} failed at ${when(endOf(turn))}: ${quoted(turn.error ?? "no error was recorded", 240)}.`;
}

/** Wakes that are not being delivered are one fault, however many cards wait for them. */
function gatewayDown(scene: Scene): WideStall[] {
  const stopped = scene.rows.facts.find(({ kind }) => kind === "gateway-stopped");
  const overdue = scene.rows.wakes.filter(
    ({ state, due_at }) => state === "pending" && scene.now - due_at > OVERDUE_MS,
  );
  const live = scene.rows.cards.filter((card) => scene.isLive(card));
  if (overdue.length < MANY_WAKES && !(stopped && live.length > 0)) return [];
  const sleepers = new Set(overdue.map(({ session }) => session));
  const since = stopped?.at ?? overdue.reduce((earliest, { due_at }) => Math.min(earliest, due_at), scene.now);
  return [
    {
      name: "gateway",
      subject: "gateway",
      title: "The gateway is not delivering wakes",
      cards: live.filter(({ holder }) => holder && sleepers.has(holder)),
      since,
      severity: "high",
      evidence: sentences(
        stopped && `It was shut down at ${when(stopped.at)}, with ${plural(live.length, "card")} open.`,
        overdue.length > 0 &&
          `Overdue: ${plural(overdue.length, "pending wake")}${stopped ? "" : `, the oldest since ${when(since)}`}.`,
      ),
      repair: "Start the gateway. The pending wakes then fire by themselves.",
    },
  ];
}
