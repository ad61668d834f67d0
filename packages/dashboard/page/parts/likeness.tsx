import type { JSX } from "preact";
import { eventOf } from "../data/events.ts";
import { Linked } from "./linked.tsx";

export function Likeness({ project, confidence }: { project: string; confidence: number }): JSX.Element {
  return (
    <div class="labels">
      <b>{project}</b>
      <span class="badges">
        <span class="badge">Confidence {confidence.toFixed(2)}</span>
      </span>
    </div>
  );
}

export function EarlierFix({ text }: { text: string | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="fix small">
      <b>Earlier fix</b> <Linked text={eventOf(text).text} />
    </p>
  );
}
