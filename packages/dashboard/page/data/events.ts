import { type Blocker, compareText, parseTime, timestamp } from "@blocker/schema";

export interface HistoryEvent {
  time: string | null;
  text: string;
}

const DATED_LINE = /^\[?(\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?)\]?[\s:–—-]+(.*)$/;

/** The log, with the opening and any attempt that it does not tell of, oldest first. */
export function eventsOf(blocker: Pick<Blocker, "created_at" | "attempts">, log: readonly string[]): HistoryEvent[] {
  const logged = log.map(eventOf);
  const times = new Set(logged.map(({ time }) => time));
  const opening = blocker.created_at ? [{ time: blocker.created_at, text: "Opened" }] : [];
  const attempts = blocker.attempts
    .filter(({ timestamp }) => timestamp === null || !times.has(timestamp))
    .map(({ timestamp, agent, outcome, notes }) => ({
      time: timestamp,
      text: `${agent ?? "Someone"} tried${outcome ? ` (${outcome})` : ""}${notes ? `: ${notes}` : ""}`,
    }));
  // A line with no time of its own stays after the one before it.
  let latest = "";
  return [...opening, ...logged, ...attempts]
    .map((event) => {
      latest = event.time ?? latest;
      return { event, at: latest };
    })
    .sort((a, b) => compareText(a.at, b.at))
    .map(({ event }) => event);
}

export function eventOf(line: string): HistoryEvent {
  const [, date = "", text = line] = DATED_LINE.exec(line) ?? [];
  const time = parseTime(date);
  return time ? { time: timestamp(time), text } : { time: null, text: line };
}
