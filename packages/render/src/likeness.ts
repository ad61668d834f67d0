import { blockerLink } from "./markdown.ts";

interface Linked {
  id: string;
  path: string;
  status: string;
}

export function likeness({
  blocker,
  prior,
  confidence,
}: {
  blocker: Linked;
  prior: Linked;
  confidence: number;
}): string {
  const similar = `looks similar to ${blockerLink(prior)} (${prior.status})`;
  return `${blockerLink(blocker)} — ${similar} — confidence ${confidence.toFixed(2)}`;
}
