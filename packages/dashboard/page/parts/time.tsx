import { ago } from "@blocker/schema";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { FeedContext } from "../data/feed.ts";

export function Ago({ time }: { time: string }): JSX.Element {
  return (
    <time dateTime={time} title={time}>
      {ago(time, useContext(FeedContext).now)}
    </time>
  );
}
