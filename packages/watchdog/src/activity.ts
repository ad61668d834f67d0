import type { Turn, Wake } from "./snapshot.ts";

const RHYTHM_TURNS = 8;
const FEWEST_GAPS = 3;

/** What one session has done and has ahead of it. */
export interface Activity {
  isRunning: boolean;
  /** A turn is queued or running. */
  isBusy: boolean;
  /** A wake that will start a turn is pending. */
  isScheduled: boolean;
  awaitsCondition: boolean;
  /** Its turn that has not ended, alive or not. */
  openTurn: Turn | undefined;
  lastEnded: Turn | undefined;
  /** When it last finished a turn or gave a sign of life in one; 0 for never. */
  workedAt: number;
  /** The median pause between its latest turns; 0 while there are too few to tell. */
  rhythm: number;
}

/** A running turn that was last heard from before `deadBefore` no longer counts as running. */
export function activityOf(turns: readonly Turn[], wakes: readonly Wake[], deadBefore: number): Activity {
  const ended = turns.filter(({ status }) => status !== "queued" && status !== "running");
  ended.sort((a, b) => endOf(a) - endOf(b));
  const delivered = ended.filter(({ status }) => status === "delivered").slice(-RHYTHM_TURNS);
  const openTurn = turns.findLast(({ status }) => status === "running");
  const isRunning = openTurn !== undefined && (openTurn.heard_at ?? deadBefore) >= deadBefore;
  const pending = wakes.filter(({ state, kind }) => state === "pending" && kind !== "timer");
  const last = delivered.at(-1);
  return {
    isRunning,
    isBusy: isRunning || turns.some(({ status }) => status === "queued"),
    isScheduled: pending.length > 0,
    awaitsCondition: pending.some(({ kind }) => kind === "condition"),
    openTurn,
    lastEnded: ended.at(-1),
    workedAt: Math.max(last ? endOf(last) : 0, openTurn?.heard_at ?? 0),
    rhythm: medianGap(delivered),
  };
}

export function endOf(turn: Turn): number {
  return turn.ended_at ?? turn.created_at;
}

function medianGap(turns: readonly Turn[]): number {
  const gaps = turns.slice(1).map((turn, index) => turn.created_at - endOf(turns[index] as Turn));
  return gaps.length < FEWEST_GAPS ? 0 : (gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1] as number);
}
