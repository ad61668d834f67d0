import { DAY_MS, HOUR_MS, plural } from "@blocker/schema";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { FeedContext } from "../data/feed.ts";

const UNITS = [
  ["day", DAY_MS],
  ["hour", HOUR_MS],
  ["minute", 60_000],
] as const;

export function ago(time: string, now: number): string {
  const elapsed = now - Date.parse(time);
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit ? `${plural(Math.floor(elapsed / unit[1]), unit[0])} ago` : "just now";
}

export function Ago({ time }: { time: string }): JSX.Element {
  return (
    <time dateTime={time} title={time}>
      {ago(time, useContext(FeedContext).now)}
    </time>
  );
}
