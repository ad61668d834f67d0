import { blockerLink } from "./markdown.ts";

interface Linked {
  id: string;
  path: string;
  status: string;
}

interface Pair {
  blocker: Linked;
  prior: Linked;
  confidence: number;
}

export function likeness({ blocker, prior, confidence }: Pair): string {
  const similar = `looks similar to ${blockerLink(prior)} (${prior.status})`;
  return `${blockerLink(blocker)} — ${similar} — confidence ${confidence.toFixed(2)}`;
}
