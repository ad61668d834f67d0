import { truncate } from "@blocker/schema";
import type { Citation, Clash, Statement } from "../types.ts";

const LONGEST_QUOTE = 240;

/** A title alone may be a mere label, so the quote goes on with what the statement lays down. */
export function citationOf({ id, file, line, title, details, status }: Statement): Citation {
  const text = details[0] ? `${title}${/[.:!?]$/.test(title) ? "" : ":"} ${details[0]}` : title;
  return { id, file, line, quote: truncate(text, LONGEST_QUOTE) + (status === "accepted" ? "" : ` (${status})`) };
}

/** `HC-001 (blueprint/constraints.md:7)`. */
export function placeOf({ id, file, line }: Citation): string {
  return id === `${file}:${line}` ? id : `${id} (${file}:${line})`;
}

export function distinct(citations: Citation[]): Citation[] {
  const byPlace = new Map(
    citations.map(({ id, file, line, quote }) => [`${file}:${line}:${id}`, { id, file, line, quote }]),
  );
  return [...byPlace.values()];
}

export function reasonOf(clash: Clash): string {
  const verb = { conflict: "conflicts with", advisory: "goes against", doubt: "comes close to" }[clash.weight];
  return `"${withoutStop(clash.evidence)}" ${verb} ${placeOf(clash)}: "${withoutStop(clash.quote)}".`;
}

export function withoutStop(text: string): string {
  return text.replace(/\.$/, "");
}
